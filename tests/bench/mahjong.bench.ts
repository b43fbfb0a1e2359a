import { finish } from "../../src/core/search";
import { coach } from "../../src/games/mahjong/bots/coach";
import { reviewHand } from "../../src/games/mahjong/bots/review";
import { STYLES } from "../../src/games/mahjong/bots/style";
import { bot, playHands } from "../unit/games/mahjong/bots/self-play";
import { mean, percentile, report, timed } from "./measure";

const share = (hands, test) => (100 * hands.filter(test).length) / hands.length;

// The bots go first, so that their times include filling their caches from empty.
const decisions = [];
const timedHard = (view) => {
  const { result, ms } = timed(() => bot("hard")(view));
  decisions.push(ms);
  return result;
};
const hard = playHands(100, "mcr", Array(4).fill(timedHard));
report("Hard bot, mean time of a decision with a choice", mean(decisions), "ms", { under: 10 });
report("Hard bot, 99th percentile", percentile(decisions, 0.99), "ms", { under: 100 });
report(
  "Four hard bots, 100 MCR hands: drawn",
  share(hard, ({ turn }) => !turn),
  "%",
  { under: 6 },
);
report("Four hard bots: mean winning turn", mean(hard.flatMap(({ turn }) => turn ?? [])), "", { under: 13.8 });

const reviews = hard.slice(0, 25).map(({ setup, plays }) => timed(() => finish(reviewHand(setup, plays, 0))).ms);
report("Review of a hand, mean of 25", mean(reviews), "ms");
report("Review of a hand, the slowest", Math.max(...reviews), "ms", { under: 2000 });

for (const ruleset of ["mcr", "hong-kong"]) {
  const hands = playHands(
    200,
    ruleset,
    STYLES.map((style) => bot("hard", style)),
  );
  for (const [player, style] of STYLES.entries()) {
    const name = `One hard bot of each style, 200 hands of ${ruleset}: ${style}`;
    const won = hands.filter(({ winner }) => winner === player);
    report(
      `${name} wins`,
      share(hands, ({ winner }) => winner === player),
      "%",
    );
    report(
      `${name} deals in`,
      share(hands, ({ giver }) => giver === player),
      "%",
    );
    report(`${name}, points a win`, mean(won.map(({ points }) => points)), "");
    report(`${name}, melds a hand`, mean(hands.map(({ melds }) => melds[player])), "");
  }
}

for (const [strong, weak] of [
  ["hard", "easy"],
  ["hard", "medium"],
  ["medium", "easy"],
]) {
  const won = playHands(
    100,
    "mcr",
    [strong, weak, strong, weak].map((strength) => bot(strength)),
  ).filter(({ turn }) => turn);
  report(
    `Two ${strong} against two ${weak}, 100 MCR hands: ${strong}'s wins`,
    share(won, ({ winner }) => winner % 2 === 0),
    "%",
  );
}

const coached = playHands(400, "casual", [(view) => coach(view).move, ...Array(3).fill(bot("easy"))]);
report(
  "Following the coach against three easy bots, 400 Casual hands",
  share(coached, ({ winner }) => winner === 0),
  "% won",
  { atLeast: 40 },
);
