/** In the service worker: the hash of each file of the site, by its path. The page itself has the empty path. */
declare const FILES: Record<string, string>;
