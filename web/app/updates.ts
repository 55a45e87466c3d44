// Installs the service worker, and offers a new build once it is whole.

import { handOver } from "./core.ts";
import { toast } from "./ui/toast.ts";

/** On a first visit the offline copy waits so long, or it would slow down the first scan. */
const FIRST_VISIT_MILLISECONDS = 2500;

export async function workOffline(): Promise<void> {
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  if (!workers) return;
  // When another tab takes the update, this one's files are gone. Its puzzle is saved already.
  let controller = workers.controller;
  workers.addEventListener("controllerchange", () => {
    if (controller) location.reload();
    controller = workers.controller;
  });
  if (!controller) await new Promise((resolve) => setTimeout(resolve, FIRST_VISIT_MILLISECONDS));
  await handOver().catch(() => undefined);
  // Without it the app still works, though only online.
  const registration = await workers.register("offline.js").catch(() => undefined);
  if (!registration) return;
  const offer = () => {
    if (!registration.waiting || !workers.controller) return;
    toast("A new version is ready.", {
      name: "Update",
      act: () => registration.waiting?.postMessage("take over"),
    });
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}
