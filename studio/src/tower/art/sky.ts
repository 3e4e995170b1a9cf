import { at, box, fill, line, oval, type Pen, scatter, wrap } from "./pen";

/** Dusk, night, dawn and twilight, each from the top of the sky to the horizon. */
const SKIES = [
  [
    [40, 28, 92],
    [134, 68, 142],
    [255, 152, 112],
  ],
  [
    [10, 14, 48],
    [30, 44, 110],
    [72, 96, 168],
  ],
  [
    [22, 52, 104],
    [52, 130, 160],
    [255, 208, 150],
  ],
  [
    [32, 20, 76],
    [92, 58, 160],
    [226, 120, 180],
  ],
];
/** The screens of climbing from one sky to the next. */
const SCREENS_PER_SKY = 9;

/** `climbed` is in screens. */
export function drawSky(pen: Pen, width: number, height: number, climbed: number, time: number) {
  const turn = Math.max(0, climbed) / SCREENS_PER_SKY;
  const [from = [], to = []] = [0, 1].map((next) => SKIES[Math.floor(turn + next) % SKIES.length]);
  const gradient = pen.createLinearGradient(0, 0, 0, height);
  from.forEach((stop, index) => {
    const mixed = stop.map((it, channel) => it + ((to[index]?.[channel] ?? it) - it) * (turn % 1));
    gradient.addColorStop([0, 0.55, 1][index] ?? 1, `rgb(${mixed.join()})`);
  });
  pen.fillStyle = gradient;
  pen.fillRect(0, 0, width, height);

  for (let star = 0; star < (width * height) / 11000; star++) {
    const y = wrap(scatter(star + 0.5) + climbed * 0.03, 1);
    pen.globalAlpha = (1 - y) * (0.65 + 0.35 * Math.sin(time * 1.7 + star * 2.3));
    oval(pen, scatter(star) * width, y * height, 0.7 + scatter(star + 0.2) ** 3 * 1.6);
    fill(pen, "#fff6e0");
  }
  pen.globalAlpha = 1;
  at(pen, width * 0.87, height * 0.17, () => drawMoon(pen, height * 0.06));
  for (let cloud = 0; cloud < 8; cloud++) {
    const near = 0.5 + scatter(cloud + 40) * 0.8;
    const x = wrap(cloud * 0.382 + time * 0.004 * near, 1.4) - 0.2;
    const y = wrap(cloud * 0.175 + climbed * 0.2 * near, 1.4) - 0.2;
    at(pen, x * width, y * height, () => drawCloud(pen, height * 0.05 * near));
  }
  drawTown(pen, width, height * (0.86 + climbed * 0.05), height, "#6a3a7c", 0.75);
  drawTown(pen, width, height * (0.96 + climbed * 0.09), height, "#33204f", 1.15);
}

/** It is made of cheese, which is why the mouse climbs. */
function drawMoon(pen: Pen, radius: number) {
  for (const halo of [2.3, 1.75, 1.3]) {
    oval(pen, 0, 0, radius * halo);
    fill(pen, "#ffe9a80d");
  }
  oval(pen, 0, 0, radius);
  fill(pen, "#ffe28a");
  const holes = [
    [-0.35, -0.3, 0.22],
    [0.4, 0.1, 0.17],
    [-0.1, 0.5, 0.2],
    [0.25, -0.55, 0.1],
  ];
  for (const [x = 0, y = 0, size = 0] of holes) {
    oval(pen, x * radius, y * radius, size * radius);
    fill(pen, "#f2c25c");
  }
}

function drawCloud(pen: Pen, size: number) {
  box(pen, -2.4 * size, 0, 4.8 * size, 0.8 * size, size);
  pen.roundRect(-1.7 * size, -0.6 * size, 1.9 * size, 1.4 * size, size);
  pen.roundRect(-0.6 * size, -1.05 * size, 2 * size, 1.85 * size, size);
  fill(pen, "#ffe4f01a");
}

function drawTown(
  pen: Pen,
  width: number,
  base: number,
  height: number,
  tint: string,
  near: number,
) {
  const unit = height * 0.058 * near;
  if (base - unit * 3 > height) return;
  pen.fillStyle = tint;
  pen.fillRect(0, base, width, height);
  for (let house = 0, x = -unit / 2; x < width; house++) {
    const [wide, tall] = [0.8 + scatter(house + near) * 0.7, 0.3 + scatter(house * 3 + near) * 1.2];
    const [right, eaves] = [x + wide * unit, base - tall * unit];
    const ridge = eaves - unit * (scatter(house * 7 + near) > 0.82 ? 1.5 : 0.55);
    line(pen, x, base + 1, x, eaves, (x + right) / 2, ridge, right, eaves, right, base + 1);
    fill(pen, tint);
    box(pen, (x + right) / 2 - unit * 0.08, eaves + unit * 0.1, unit * 0.16, unit * 0.26, unit / 9);
    if (scatter(house * 5 + near) > 0.35) fill(pen, near > 1 ? "#ffd27a" : "#ffc98a88");
    x = right - 1;
  }
}
