"""A summer trend, or the largest storms, as a researcher would find them in a downloaded Parquet file."""

import json
import sys

import numpy as np
import pandas as pd


def read(path, **columns):
    flags = {name: column.split(" ")[0] + "_qartod" for name, column in columns.items()}
    table = pd.read_parquet(path, columns=["time_utc", *columns.values(), *flags.values()]).set_index("time_utc")
    return [table.loc[~table[flags[name]].isin([4, 9]), column].dropna() for name, column in columns.items()]


def trend(path):
    from scipy import stats

    (water,) = read(path, water="sea_surface_temperature (°C)")
    water = water[water.index.month.isin([6, 7, 8])]
    hourly = water.groupby(water.index.floor("h")).mean()
    days = hourly.groupby(hourly.index.floor("D")).agg(["mean", "count"]).query("count >= 12")["mean"]
    table = days.groupby([days.index.year, days.index.month, days.index.day]).first().unstack([1, 2])
    table = table[table.count(axis=1) >= 0.8 * 92]
    means = (table - table.mean()).mean(axis=1) + table.mean().mean()
    fit, sen = stats.linregress(means.index, means), stats.theilslopes(means, means.index)
    margin = stats.t.ppf(0.975, len(means) - 2) * fit.stderr
    return {
        "slope_per_decade": 10 * fit.slope,
        "low": 10 * (fit.slope - margin),
        "high": 10 * (fit.slope + margin),
        "sen_slope_per_decade": 10 * sen.slope,
        "sen_low": 10 * sen.low_slope,
        "sen_high": 10 * sen.high_slope,
    }


def events(path):
    waves, wind = read(path, waves="sea_surface_wave_significant_height (m)", wind="wind_speed (m/s)")
    median, storms = waves.median(), []
    for _ in range(10):
        time = waves.idxmax()
        is_near = np.abs(waves.index - time) <= pd.Timedelta("48h")
        near, waves = waves[is_near], waves[~is_near]
        # A storm lasts while the waves are over halfway up to its peak, and ends at a gap.
        is_high = near > (median + near[time]) / 2
        steps = near.index.to_series().diff()
        runs = ((is_high != is_high.shift()) | (steps > 2.5 * steps.median())).cumsum()
        storm = near.index[runs == runs[time]]
        stamps = {key: f"{each:%FT%TZ}" for key, each in dict(from_utc=storm[0], to_utc=storm[-1], peak_utc=time).items()}
        storms.append({**stamps, "peak": near[time], "with": {"wind-speed": wind.get(time)}})
    return storms


print(json.dumps({"trend": trend, "events": events}[sys.argv[1]](sys.argv[2])))
