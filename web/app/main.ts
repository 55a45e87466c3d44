// Starts the app, and shows the screen that the address names.

import { ask, Trouble, wake } from "./core.ts";
import { acceptTransfers, complain, openLink } from "./intake.ts";
import { goHome, held } from "./navigation.ts";
import { PuzzleScreen } from "./puzzle/screen.ts";
import { CameraScreen } from "./screens/camera.ts";
import { cornersScreen } from "./screens/corners.ts";
import { glossaryScreen } from "./screens/glossary.ts";
import { homeScreen } from "./screens/home.ts";
import { Session } from "./session.ts";
import { load, onChangeElsewhere } from "./storage/recent.ts";
import type { Screen } from "./ui/dom.ts";
import { closeSheets } from "./ui/sheet.ts";
import { workOffline } from "./updates.ts";

let leaving = new AbortController();

async function puzzleScreen(id: string): Promise<Screen> {
  if (held.session?.saved.id !== id) {
    const saved = load(id);
    if (!saved) {
      throw new Trouble(
        "This address names a puzzle that is not kept in this browser. To pass one on, use Send a link in its menu.",
      );
    }
    held.session = await Session.restored(saved);
  }
  return new PuzzleScreen(held.session);
}

/** `undefined` if the address leads on to another. */
async function screenAt(fragment: string): Promise<Screen | undefined> {
  const [, name, id] = fragment.split("/");
  if (fragment.length <= 1) return homeScreen();
  if (fragment.startsWith("#p")) return void (await openLink(fragment));
  if (name === "scan" || name === "live") return new CameraScreen(name === "live");
  if (name === "puzzle" && id) return puzzleScreen(id);
  if (name === "corners" && held.placing) return cornersScreen(held.placing);
  if (name === "techniques") return glossaryScreen(await ask("glossary", {}));
  goHome();
  return undefined;
}

async function route(): Promise<void> {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  closeSheets();
  const screen = await screenAt(location.hash).catch((error) => {
    history.replaceState(null, "", location.pathname + location.search);
    complain("That could not be opened", error);
    return homeScreen();
  });
  if (!screen || signal.aborted) return;
  if (location.hash !== "#/corners") held.placing = undefined;
  document.title = screen.title;
  document.querySelector("main")?.replaceWith(screen.element);
  screen.element.tabIndex = -1;
  screen.element.focus({ preventScroll: true });
  scrollTo(0, 0);
  screen.enter?.(signal);
}

if (document.getElementById("unsupported")?.hidden) {
  wake();
  acceptTransfers();
  addEventListener("popstate", route);
  onChangeElsewhere((id) => {
    if (held.session?.saved.id === id) held.session = undefined;
    const isShown = location.hash === "" || location.hash === `#/puzzle/${id}`;
    if (isShown && !document.querySelector("dialog")) void route();
  });
  void route();
  void workOffline();
}
