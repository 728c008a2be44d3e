// Hourly levels at the two ends of a shallow lake, which storms tilt and leave rocking.
import { HOUR } from '#shared/time/time.ts';
import { random } from '#main/demo/noise.ts';
import { noise, redNoise, SECOND_PLATFORM, signalOf, timesOf, wave } from './made-signals.ts';

/** The wind's push along the lake: breezes, and a gale of half a day or so about once a week. */
function stormyWind(seed, hours) {
  const [breeze, gust] = [redNoise(seed, 0.93), redNoise(seed + 1000, 0.6)];
  const gales = Array.from({ length: Math.ceil(hours / 170) }, (_, i) => ({
    hour: hours * random(seed, i, 3),
    width: 2 + 7 * random(seed, i, 4),
    speed: 6 + 14 * random(seed, i, 5),
  }));
  return Array.from({ length: hours }, (_, at) => {
    const gale = gales.reduce(
      (sum, { hour, width, speed }) => sum + speed * Math.exp(-(((at - hour) / width) ** 2)),
      0,
    );
    const speed = (2 + 1.3 * breeze() + gale) * (1 + 0.08 * gust());
    return (speed * Math.abs(speed)) / 400;
  });
}

/** A damped oscillator's answer to a push, which at rest equals the push. */
function rocking(pushes, periodHours, damping) {
  const [turn, dt] = [(2 * Math.PI) / periodHours, 0.05];
  let [height, speed] = [0, 0];
  return pushes.map((push) => {
    for (let t = 0; t < 20; t++) {
      speed += dt * (turn ** 2 * (push - height) - 2 * damping * turn * speed);
      height += dt * speed;
    }
    return height;
  });
}

/** The east and west gauges, in millimeters' steps, with the seasons, lost reports and an outage each. */
export function stormyLake(seed, hours, damping) {
  const wind = stormyWind(seed, hours);
  const [first, second, third] = [14.2, 9.1, 5.9].map((period) => rocking(wind, period, damping));
  return [1, -1].map((end) => {
    const error = noise(seed + 2000 + end);
    const outage = hours * random(seed, end, 6);
    const all = timesOf(hours);
    const times = all.filter((_, i) => random(seed, i, 8 + end) > 0.01 && Math.abs(i - outage) > 10);
    const level = (time) => {
      const i = (time - all[0]) / HOUR;
      const tilt = end * (0.8 * first[i] + 0.1 * third[i]) + 0.2 * second[i] * (end > 0 ? 1 : 0.6);
      return Math.round(1000 * (174.3 + wave(8766, 0.2)(time) + tilt + 0.01 * error())) / 1000;
    };
    return signalOf(times, level, end > 0 ? {} : SECOND_PLATFORM);
  });
}
