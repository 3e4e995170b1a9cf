export function whole(number: number): string {
  return Math.floor(number).toLocaleString("en");
}

export function plural(count: number, noun: string): string {
  return `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;
}
