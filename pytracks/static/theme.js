/** Light or dark: as the system has it, until the reader chooses. */

const system = matchMedia("(prefers-color-scheme: dark)");

/**
 * @param {HTMLElement} toggle
 * @param {string | null} chosen
 * @param {(theme: string | null) => void} [remember]
 */
export function startTheme(toggle, chosen, remember) {
  const usual = () => (system.matches ? "dark" : "light");
  const apply = () => {
    document.documentElement.dataset.theme = chosen ?? usual();
    toggle.setAttribute("aria-pressed", String((chosen ?? usual()) === "dark"));
  };
  toggle.addEventListener("click", () => {
    const other = (chosen ?? usual()) === "dark" ? "light" : "dark";
    chosen = other === usual() ? null : other;
    remember?.(chosen);
    apply();
  });
  system.addEventListener("change", apply);
  apply();
}
