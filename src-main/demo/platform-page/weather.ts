import { DAY, formatUtcDay, HOUR, startOfUtcDay } from '#shared/time/time.ts';
import { airPressure, airTemperature } from '../conditions.ts';
import { lakeNamed } from '../lakes.ts';
import { json, type Reply } from '../reply.ts';

const UTC_OFFSET = -5 * HOUR;

/** A week's daily forecast, as Open-Meteo gives it. */
export function dailyWeather(query: URLSearchParams, now: number): Reply {
  const [latitude, longitude] = [
    parseFloat(query.get('latitude') ?? ''),
    parseFloat(query.get('longitude') ?? ''),
  ];
  if (Number.isNaN(latitude + longitude)) return json({ error: true, reason: 'A position is needed.' }, 400);
  const site = { seed: 0, lake: lakeNamed('huron'), latitude, longitude };
  const days = Array.from({ length: 7 }, (_, index) => {
    const day = startOfUtcDay(now + UTC_OFFSET) + index * DAY;
    const hours = Array.from({ length: 24 }, (_, hour) => day - UTC_OFFSET + hour * HOUR);
    const temperatures = hours.map((time) => Number(airTemperature(site, time).toFixed(1)));
    const pressure = Math.min(...hours.map((time) => airPressure(site, time)));
    const high = Math.max(...temperatures);
    const code = pressure > 101_600 ? 0 : pressure > 100_900 ? 3 : high < 1 ? 73 : 63;
    return { day, code, high, low: Math.min(...temperatures) };
  });
  const daily = {
    time: days.map(({ day }) => formatUtcDay(day)),
    weather_code: days.map(({ code }) => code),
    temperature_2m_max: days.map(({ high }) => high),
    temperature_2m_min: days.map(({ low }) => low),
  };
  return json({ latitude, longitude, utc_offset_seconds: UTC_OFFSET / 1000, daily });
}
