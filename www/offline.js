// The page's side of the service worker, sw.js. Without HTTPS there is none, and the page works online only.

const build = document.querySelector("meta[name=build]")?.getAttribute("content")?.replace("/", "");
const scope = new URL(".", document.baseURI).href;

/** Keeps this build's cache for as long as the tab lives, which may start another solver long after an update. */
export function holdBuild() {
  const forEver = () => new Promise(() => {});
  navigator.locks?.request(`shima ${scope} ${build}`, { mode: "shared" }, forEver).catch(() => {});
}

/** What another app has shared with this one, if that is why the page was opened. It is given only once. */
export async function takeShared() {
  if (location.search !== "?shared") return undefined;
  history.replaceState(null, "", scope);
  const name = `${scope}shared`;
  const file = await (await caches.match(name, { cacheName: name }))?.blob();
  await caches.delete(name);
  return file;
}

/** Stores the app for use offline, and fires `updateready` on the window once a reload would bring a newer build. */
export async function keepOffline() {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  const greet = () => workers.controller?.postMessage(build);
  workers.addEventListener("message", ({ data }) => data === "update" && dispatchEvent(new Event("updateready")));
  workers.addEventListener("controllerchange", greet);
  greet();
  addEventListener("readerfetched", async () => (await workers.ready).active?.postMessage("reader"));

  const check = async () => {
    if (document.hidden || !navigator.onLine) return;
    try {
      const registration = await workers.register("sw.js", { updateViaCache: "none" });
      if (!registration.installing) await registration.update();
    } catch {
      // The host is out of reach, or storage is blocked. The next check tries again.
    }
  };
  // An installed app is seldom reloaded.
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  await check();
}
