import "./map.css";
import { type Adventure, dailyColour, LAST_LEVEL, type Save } from "levelwright";
import { ChevronLeft, ChevronRight, Coins, Play } from "lucide-preact";
import { useMemo, useState } from "preact/hooks";
import { addressOf } from "../state/place";
import { SeedField, VisionField } from "../ui/Field";
import { whole } from "../ui/format";
import { chooseVision, loadSave, vision } from "./journey";
import { capitalised, inkOn, kindOf, kindOfUnlock } from "./names";
import { CHAPTER, Trail } from "./Trail";

export function MapScreen({ adventure }: { adventure: Adventure }) {
  const save = useMemo(() => loadSave(adventure), [adventure]);
  const current = Math.min(save.currentLevel, LAST_LEVEL);
  const [chapter, setChapter] = useState(Math.ceil(current / CHAPTER));
  const first = (chapter - 1) * CHAPTER + 1;
  const cleared = Math.max(0, Math.min(CHAPTER, current - first));
  return (
    <main class="map">
      <Next adventure={adventure} save={save} level={current} />
      <section class="chapter" aria-label="Level map">
        <div class="chapter-head">
          <button
            class="button"
            aria-label="Previous chapter"
            disabled={chapter === 1}
            onClick={() => setChapter(chapter - 1)}
          >
            <ChevronLeft />
          </button>
          <div>
            <h2>Chapter {whole(chapter)}</h2>
            <p class="soft">
              {cleared} of {CHAPTER} coloured in
            </p>
          </div>
          <button
            class="button"
            aria-label="Next chapter"
            disabled={first + CHAPTER > LAST_LEVEL}
            onClick={() => setChapter(chapter + 1)}
          >
            <ChevronRight />
          </button>
        </div>
        <Trail key={chapter} adventure={adventure} save={save} first={first} />
      </section>
      <div class="extras">
        <Daily seed={adventure.seed} />
        <section class="card open">
          <h2 class="eyebrow">Open to you</h2>
          <ul class="row">
            {adventure
              .openAt(current)
              .map(kindOfUnlock)
              .map(({ name, Icon }) => (
                <li key={name} class="chip">
                  <Icon /> {name}
                </li>
              ))}
          </ul>
        </section>
        <section class="card settings" aria-label="Settings">
          <VisionField label="Your colour vision" value={vision.value} onChange={chooseVision} />
          <p class="soft">Mix and Match are scored as you see them.</p>
          <SeedField />
        </section>
      </div>
    </main>
  );
}

function Next({ adventure, save, level }: { adventure: Adventure; save: Save; level: number }) {
  const round = save.level(adventure, level);
  return (
    <section class="card next">
      <div class="row">
        <h1>The Adventure</h1>
        <span class="chip coins">
          <Coins /> {whole(save.coins)} <span class="unseen">coins</span>
        </span>
      </div>
      <p class="soft">
        Next up: {kindOf(round).name} · {capitalised(round.tier)} · {whole(round.coins)} coins
      </p>
      <a class="button primary large" href={addressOf({ screen: "level", level })}>
        <Play /> Play level {whole(level)}
      </a>
    </section>
  );
}

function Daily({ seed }: { seed: bigint }) {
  const today = new Date();
  const colour = dailyColour(today, seed);
  return (
    <section class="card daily" style={{ background: colour, color: inkOn(colour) }}>
      <h2>Colour of the day</h2>
      <p>{today.toLocaleDateString("en-GB", { weekday: "long", day: "numeric", month: "long" })}</p>
      <strong>{colour}</strong>
    </section>
  );
}
