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
    storms = []
    for _ in range(10):
        time = waves.idxmax()
        storms.append({"peak_utc": f"{time:%FT%TZ}", "peak": waves[time], "with": {"wind-speed": wind.get(time)}})
        waves = waves[np.abs(waves.index - time) > pd.Timedelta("48h")]
    return storms


print(json.dumps({"trend": trend, "events": events}[sys.argv[1]](sys.argv[2])))
