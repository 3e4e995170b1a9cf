import type { AnyGenerator } from "../state/generator";

/** The modes whose levels nothing here can prove. */
export function ownModesOf(generator: AnyGenerator): string[] {
  return generator.game === "adventure" ? generator.ownModes : [];
}

/** What is known of rules that load, and whether that is bad news. */
export function claimFor(generator: AnyGenerator): { text: string; failed: boolean } {
  // A fault in the rules themselves, such as physics typed per tick, shows at every level.
  const [fault] = generator.verify(1);
  if (fault) return { text: `These rules fail Verify: ${fault.reason}.`, failed: true };
  const text = ownModesOf(generator).length
    ? "These rules load. Whether levels of your own modes can be won is for your game to check."
    : "These rules give a beatable level at every number.";
  return { text, failed: false };
}
