"""Spectra and comparisons by pandas and SciPy, of the series in a JSON file."""
import json
import sys

import numpy as np
import pandas as pd
from scipy import signal, stats


def series_of(given):
    return pd.Series(given["values"], index=pd.to_datetime(given["times"], unit="ms").as_unit("ns"), dtype=float)


def spectrum(case):
    first, *second = map(series_of, case["inputs"])
    values = (first - second[0]).dropna() if second else first
    step, length = pd.Timedelta(milliseconds=case["step"]), case["segmentLength"]
    phase = pd.Series(values.index - values.index.floor(step)).mode()[0]
    measured = values.set_axis(values.index - phase)
    values.index = measured.index.round(step)
    breaks = values.index.to_series().diff() > pd.Timedelta(milliseconds=case["longestBridge"])
    spectra, counts = [], []
    for _, stretch in values.groupby(breaks.cumsum()):
        even = stretch.asfreq(step)
        even = even.fillna(pd.Series(np.interp(even.index.asi8, measured.index.asi8, measured), even.index))
        if len(even) < length:
            continue
        frequencies, densities = signal.welch(
            even.to_numpy(), pd.Timedelta(hours=1) / step, "hann", length, nfft=case["transformLength"], detrend="linear"
        )
        spectra.append(densities)
        counts.append(len(even) // (length // 2) - 1)
    kept = frequencies * length * (step / pd.Timedelta(hours=1)) > 1 - 1e-9
    window = signal.get_window("hann", length)
    overlap = (window[: length // 2] @ window[length // 2 :] / (window @ window)) ** 2
    freedom = 2 * sum(counts) ** 2 / (sum(counts) + 2 * overlap * (sum(counts) - len(counts)))
    return {
        "periodsHours": list(1 / frequencies[kept]),
        "densities": list(np.average(spectra, axis=0, weights=counts)[kept]),
        "band": list(freedom / stats.chi2.ppf([0.975, 0.025], freedom)),
    }


def fisher_lee(a, b):
    """By its definition, over all pairs of pairs."""
    x, y = (np.sin(np.subtract.outer(each, each)) for each in (np.radians(a), np.radians(b)))
    return (x * y).sum() / np.sqrt((x**2).sum() * (y**2).sum())


def compare(case):
    first, second = map(series_of, case["inputs"])
    if case["isByDay"]:
        days = second.resample("h").mean().resample("D")
        second = days.mean()[days.count() >= 12]

    def paired(shift):
        moved = second.set_axis(second.index - pd.Timedelta(milliseconds=shift))
        return pd.concat([first, moved], axis=1, join="inner").to_numpy().T

    correlate = fisher_lee if case["isDirection"] else lambda a, b: stats.pearsonr(a, b).statistic
    a, b = paired(0)
    differences = (a - b + 180) % 360 - 180 if case["isDirection"] else a - b
    correlations = [correlate(*paired(shift)) for shift in case["shifts"]]
    return {
        "pairs": len(a),
        "bias": stats.circmean(differences, 180, -180) if case["isDirection"] else differences.mean(),
        "rmse": np.sqrt((differences**2).mean()),
        "r": correlate(a, b),
        "correlations": correlations,
        "shift": case["shifts"][int(np.argmax(correlations))],
    }


with open(sys.argv[1]) as file:
    case = json.load(file)
print(json.dumps({"spectrum": spectrum, "compare": compare}[case["kind"]](case)))
