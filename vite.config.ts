import { defaultClientConditions, defineConfig } from "vite";
import { BUILD_TARGET, browsersPlugin } from "./scripts/build/browsers.ts";
import { chunkGroups } from "./scripts/build/chunks.ts";
import { creditsPlugin, pictureCredits, picturePackages } from "./scripts/build/credits.ts";
import { brandPlugin, editionPlugin, leaveOutPlugin } from "./scripts/build/edition.ts";
import { Licences } from "./scripts/build/licences.ts";
import { phaserPlugins } from "./scripts/build/phaser.ts";
import { pwaPlugins } from "./scripts/build/pwa.ts";
import { levelsPlugin } from "./scripts/levels-plugin.ts";
import { cataloguesPlugin } from "./scripts/words/catalogues.ts";
import { wordsPlugin } from "./scripts/words-plugin.ts";

/** A style sheet takes their files by their paths. */
const FONTS = ["@fontsource/fraunces", "@fontsource/lora"];
const IN_SERVICE_WORKER = ["workbox-core", "workbox-precaching", "workbox-routing", "workbox-strategies"];
const [HOME, FIRST_RUN] = [/\/index-/, /\/(arcade-screen|rounds|host)-/];

// `--mode itch` and `--mode native` build for itch.io and for the apps. Neither has a service worker.
export default defineConfig(({ mode }) => {
  const target = mode === "itch" || mode === "native" ? mode : "web";
  const licences = new Licences(
    [...FONTS, ...picturePackages, ...(target === "web" ? IN_SERVICE_WORKER : [])],
    pictureCredits,
  );
  return {
    root: "src",
    base: "./",
    publicDir: false,
    // Picks `#device` from the imports of package.json.
    resolve: { conditions: [target, ...defaultClientConditions] },
    plugins: [
      wordsPlugin(),
      cataloguesPlugin(),
      levelsPlugin(),
      phaserPlugins(),
      editionPlugin(),
      leaveOutPlugin(),
      brandPlugin(),
      creditsPlugin(),
      browsersPlugin(target === "native"),
      licences.writer(),
      target === "web" && pwaPlugins(),
    ],
    worker: { format: "es", plugins: () => [leaveOutPlugin(), licences.collector()] },
    build: {
      outDir: `../dist/${target}`,
      target: BUILD_TARGET,
      modulePreload: {
        // A browser that cannot preload a module just fetches it when it is imported.
        polyfill: false,
        // The lists of what to preload would be a tenth of the home page's script, so it keeps only a first run's.
        resolveDependencies: (file, files, { hostId }) => (HOME.test(hostId) && !FIRST_RUN.test(file) ? [] : files),
      },
      rolldownOptions: { output: { codeSplitting: { groups: chunkGroups() } } },
      emptyOutDir: true,
      reportCompressedSize: false,
      // Phaser is one chunk of nearly this size, in kB.
      chunkSizeWarningLimit: 800,
    },
  };
});
