/** Opens the game or draft that the address names, and passes buttons, pointers and keys on to it. */

import { goTo, readAddress, replaceAddress } from "../address.js";
import { Board } from "../board/board.js";
import { Pointers } from "../board/pointer.js";
import { byId, clamp, isTaken, onClick, set } from "../dom.js";
import { startCellNames } from "../lesson/cell_names.js";
import { Stepper } from "../lesson/stepper.js";
import { Edit } from "./edit.js";
import { startExportDialog } from "./exporting.js";
import { showHeading, showPager, startPager, turnPage } from "./heading.js";
import { fillHelp } from "./help.js";
import { complain, notify, say, sentence, shrinkCard } from "./message.js";
import { newPuzzle, startNewDialog } from "./new_puzzle.js";
import { keep, keepDraft, showNotes } from "./opening.js";
import { Play } from "./play.js";
import { startOpenDialog } from "./receiving.js";
import { startResizeDialog } from "./resizing.js";
import { ask, Latest, Refusal } from "./server.js";
import { Session } from "./session.js";
import { startSettings } from "./settings.js";
import { startShareDialog } from "./sharing.js";
import { Stage } from "./stage.js";
import { gameFor, load, savedGames, saveGame, store } from "./storage.js";

const FIRST_PUZZLE = { kind: "tracks", width: 8, height: 8, tier: "easy" };
/** The buttons that keys press. */
const SHORTCUTS = { u: "undo", r: "redo", n: "show-new", o: "show-open", "?": "show-help" };
const CONTROL_SHORTCUTS = { z: "undo", y: "redo" };
const KEPT_ELSEWHERE =
  "This address names a game that is kept in another browser, or is no longer kept. Ask for the address that Share gives.";

/** @param {Record<string, string>} address */
function nameIn({ game, file, puzzle }) {
  return String([game, file, puzzle]);
}

export class App {
  #board = new Board(byId("board"), byId("zoom"));
  #stepper = new Stepper(byId("lesson"), this.#board);
  #errand = new Latest(complain);
  #grading = new Latest(() => {}); // A puzzle with no one solution has no tier, which is no news to a player.
  /** @type {Session | undefined} */
  #session;
  /** @type {Play | undefined} */
  #play;
  /** @type {Edit | undefined} */
  #edit;
  #setup;
  #source;
  #another;
  /** The part of the address that names the open game. */
  #name = "";

  /**
   * @param {Setup} setup
   * @param {Collection | null} source The puzzles that the server was started with.
   */
  constructor(setup, source) {
    this.#source = source;
    this.#setup = setup;
    this.#another = startNewDialog(setup);
    addEventListener("paste", (event) => {
      if (!isTaken(event) && this.#edit?.paste(event.clipboardData?.getData("text") ?? "")) event.preventDefault();
    });
    startOpenDialog(setup);
    startShareDialog(() => this.#session);
    startSettings(setup, { changed: () => this.#play?.redraw(), saving: () => this.#save() });
    startCellNames(this.#board);
    startExportDialog(setup, () => this.#session);
    startResizeDialog(setup, () => this.#session);
    startPager();
    this.#connectButtons();
    const pointers = new Pointers(this.#board);
    pointers.onPress = (press) => (this.#session?.shown && this.#mode?.press(press)) || null;
    pointers.onHover = (point) => this.#mode?.hover(point) ?? null;
    addEventListener("keydown", (event) => this.#takeKey(event) && event.preventDefault());
    addEventListener("hashchange", () => this.route());
    // Another tab may have played on in the same game.
    addEventListener("focus", () => this.#isBehind() && this.route());
    addEventListener("pagehide", () => this.#save());
    // A phone may close a page that is out of sight without telling it.
    document.addEventListener("visibilitychange", () => document.hidden && this.#save());
  }

  get #mode() {
    return this.#play ?? this.#edit;
  }

  route() {
    const address = readAddress();
    if (this.#play && nameIn(address) === this.#name && !this.#isBehind()) {
      this.#addressBoard();
      return this.#play.follow(address);
    }
    this.#close();
    const source = this.#source;
    /** @type {Collection | null} */
    const collection = source && source.id === address.file ? source : load(`file:${address.file}`);
    const saved = load(`game:${address.game}`);
    if (collection) this.#openEntry(collection, address);
    else if (saved) this.#open(saved, address);
    else if (address.board !== undefined) this.#openShared(address.board);
    else {
      if (address.game || address.file) notify("That puzzle is not here", [KEPT_ELSEWHERE]);
      this.#openDefault();
    }
  }

  /** @param {string} code Any help that the address asks for was about another player's marks, and is left out. */
  #openShared(code) {
    this.#errand.run(async (signal) => {
      try {
        const reply = await ask("shared", { code }, signal);
        replaceAddress(reply.draft ? { game: keepDraft(reply.draft).id } : keep(reply));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        notify("That puzzle cannot be opened", [sentence(error.message)]);
        replaceAddress({});
      }
      this.route();
    });
  }

  #openDefault() {
    const source = this.#source;
    const [latest] = savedGames();
    this.#errand.run(async (signal) => {
      replaceAddress(source ? keep(source) : latest ? { game: latest.id } : await newPuzzle(FIRST_PUZZLE, signal));
      this.route();
    });
  }

  /**
   * @param {Collection} collection
   * @param {Record<string, string>} address
   */
  #openEntry(collection, address) {
    const number = clamp(Math.round(Number(address.puzzle)) || 1, 1, collection.entries.length);
    const { id, board, error, name: title = collection.name } = collection.entries[number - 1];
    const place = { file: collection.id, puzzle: String(number) };
    store(`place:${collection.id}`, place.puzzle);
    replaceAddress({ ...(id ? address : {}), ...place });
    showPager(collection, number);
    if (id && board) {
      const saved = { ...gameFor(id, board), title, place, notes: collection.notes };
      return this.#open(saved, address, number < collection.entries.length);
    }
    document.body.dataset.mode = "unreadable";
    byId("title").textContent = `Puzzle ${number}`;
    byId("subtitle").textContent = title;
    say({ tone: "bad", heading: ["This puzzle cannot be read"], lines: [sentence(error ?? "it holds no board")] });
  }

  /**
   * @param {Saved} saved
   * @param {Record<string, string>} address
   * @param {boolean} hasNext
   */
  async #open(saved, address, hasNext = false) {
    const [session, kind] = [new Session(saved), this.#setup.kinds[saved.board.kind]];
    const stage = new Stage(this.#board, session, kind);
    const editing = Boolean(saved.board.draft);
    this.#session = session;
    this.#name = nameIn(readAddress());
    document.body.dataset.mode = editing ? "edit" : "play";
    set(byId("to-play"), { "aria-pressed": !editing });
    set(byId("to-edit"), { "aria-pressed": editing });
    fillHelp(kind, stage.controls);
    /** @type {[string, () => void]} */
    const onwards = hasNext ? ["Next puzzle", () => turnPage(1)] : ["Another like it", () => this.#another(saved)];
    if (editing) this.#edit = new Edit(stage, () => this.#playDraft());
    else this.#play = new Play(stage, this.#stepper, onwards);

    session.onRefusal = complain;
    session.onShow = (shown, action) => {
      showHeading(saved, kind);
      this.#addressBoard();
      this.#mode?.show(shown, action);
    };
    this.#board.reset();
    session.act({ travel: 0 });
    session.onAct = () => this.#mode?.acted();
    await session.settled();
    if (session !== this.#session || editing) return;
    this.#play?.coach.resume(address);
    if (!saved.tier) this.#grade(saved, kind);
  }

  /**
   * @param {Saved} saved
   * @param {Kind} kind
   */
  #grade(saved, kind) {
    this.#grading.run(async (signal) => {
      saved.tier = (await ask("grade", { board: saved.board }, signal)).tier;
      showHeading(saved, kind);
    });
  }

  /** Puts the puzzle itself into the address, so that a copy of that opens anywhere. */
  #addressBoard() {
    const [address, board] = [readAddress(), this.#session?.shown?.code];
    if (board && board !== address.board && nameIn(address) === this.#name) replaceAddress({ ...address, board });
  }

  #save() {
    if (this.#session && !this.#isBehind()) saveGame(this.#session.saved);
  }

  #close() {
    this.#save();
    byId("board").setAttribute("aria-busy", "true");
    this.#mode?.close();
    this.#session?.close();
    this.#errand.cancel();
    this.#grading.cancel();
    this.#session = this.#play = this.#edit = undefined;
    showPager(null, 0);
    shrinkCard();
  }

  #isBehind() {
    const saved = this.#session?.saved;
    return saved !== undefined && load(`game:${saved.id}`)?.used > saved.used;
  }

  #playDraft() {
    const session = this.#session;
    if (!session?.board.draft) return;
    this.#errand.run(async (signal) => {
      await session.settled();
      goTo(keep(await ask("publish", { board: session.board }, signal), { from: session.saved.id }));
    });
  }

  /** Goes back to the draft that the puzzle came from, or starts one from it. */
  #editPuzzle() {
    const saved = this.#session?.saved;
    if (!saved || saved.board.draft) return;
    /** @type {(board?: Position) => string} */
    const clues = (board) => JSON.stringify([board?.givens, board?.column_hints, board?.row_hints]);
    if (clues(load(`game:${saved.from}`)?.board) !== clues(saved.board)) {
      const blank = saved.board.givens.map((row) => "_".repeat(row.length));
      saved.from = keepDraft({ ...saved.board, draft: true, marks: blank, ...(saved.board.sides && { sides: [] }) }).id;
      saveGame(saved);
    }
    goTo({ game: saved.from ?? "" });
  }

  #connectButtons() {
    const twins = byId("twins");
    const actions = {
      "to-play": () => this.#playDraft(),
      "to-edit": () => this.#editPuzzle(),
      "show-help": () => byId("help", HTMLDialogElement).showModal(),
      "show-notes": () => showNotes(this.#session?.saved.notes ?? []),
      restart: () => this.#play?.restart(),
      why: () => this.#play?.toggleWhy(),
      hint: () => this.#play?.coach.hint(),
      check: () => this.#play?.coach.check(),
      explain: () => this.#play?.coach.explain(),
      take: () => this.#play?.coach.take(),
      leave: () => this.#play?.coach.leave(),
      "pen-clues": () => this.#edit?.choosePen(false),
      "pen-answer": () => this.#edit?.choosePen(true),
      twins: () => set(twins, { "aria-pressed": twins.getAttribute("aria-pressed") !== "true" }),
      complete: () => this.#edit?.analyst.complete(byId("complete-tier", HTMLSelectElement).value),
    };
    for (const [id, action] of Object.entries(actions)) onClick(byId(id), action);
    // These act even while they look disabled, since a move that is on its way can be undone too.
    byId("undo").addEventListener("click", () => this.#session?.act({ travel: -1 }));
    byId("redo").addEventListener("click", () => this.#session?.act({ travel: 1 }));
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key was used.
   */
  #takeKey(event) {
    const key = event.key.toLowerCase();
    const pressesButton = (key === "enter" || key === " ") && event.target instanceof HTMLButtonElement;
    if (isTaken(event) || pressesButton) return false;
    if (!event.metaKey && this.#session?.shown && this.#mode?.takeKey(event)) {
      if (!this.#play?.coach.teaching) byId("board").focus({ preventScroll: true });
      return true;
    }
    // During a lesson the player's own board is out of sight, and so out of reach.
    const teaching = this.#play?.coach.teaching;
    if (!teaching && (key === "pageup" || key === "pagedown")) turnPage(key === "pageup" ? -1 : 1);
    /** @type {Record<string, string>} */
    const shortcuts = event.ctrlKey || event.metaKey ? CONTROL_SHORTCUTS : event.altKey ? {} : SHORTCUTS;
    const id = key === "z" && event.shiftKey && shortcuts.z ? "redo" : shortcuts[key];
    if (id && !(teaching && byId("history").contains(byId(id)))) byId(id).click();
    return Boolean(id) || this.#board.takeKey(event);
  }
}
