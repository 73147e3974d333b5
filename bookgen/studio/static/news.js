// Follows the server: the file's version, its problems, its pages and its build.

import { config } from "./config.js";
import { get } from "./server.js";

const RETRY = 1000; // ms

export const news = Object.assign(new EventTarget(), {
  version: "",
  proofs: { version: null, problems: [], edition: null },
  edition: null, // the pages to show
  build: null,
  isCutOff: false,
  /** Whether the proofs are those of what the form shows. */
  areCurrent() {
    return config.isSaved && this.proofs.version === config.saved.version;
  },
});

export async function followNews() {
  // News that came while a save was on its way has been passed over.
  config.addEventListener("change", () => config.follow(news.version).catch(() => {}));
  for (let known = ""; ;) {
    // A browser has six connections to the studio for all its tabs, so hidden ones hold none.
    if (document.hidden)
      await new Promise((wake) =>
        document.addEventListener("visibilitychange", wake, { once: true }),
      );
    try {
      const { stamp, version, proofs, build } = await get("/api/state", { known });
      await config.follow(version);
      const edition =
        proofs.edition === news.edition?.name ? news.edition : await get("/api/pages");
      Object.assign(news, { version, proofs, edition, build, isCutOff: false });
      known = stamp;
    } catch {
      [news.isCutOff, known] = [true, ""];
    }
    news.dispatchEvent(new Event("change"));
    if (news.isCutOff) await new Promise((wake) => setTimeout(wake, RETRY));
  }
}

/** Calls `sync` whenever the config or the news have changed. */
export function watch(sync) {
  for (const source of [config, news]) source.addEventListener("change", () => sync());
}
