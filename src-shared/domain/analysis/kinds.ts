// What the command line, the address of a screen and the list of questions know of each analysis.
export const ANALYSIS_KINDS = ['trend', 'events', 'stratification', 'spectrum', 'compare'] as const;
export type AnalysisKind = (typeof ANALYSIS_KINDS)[number];

/** An option of one analysis. Its name is the same after `--`, in an address and in a request. */
export interface AnalysisOption {
  name: string;
  /** What stands for its value in the help. A switch has none. */
  value?: string;
  help: string;
  /** A `list` may be repeated. A `file` reaches the analysis as its name and text. */
  takes?: 'list' | 'file';
}

export interface AnalysisFacts {
  title: string;
  /** What it answers, in plain words. */
  question: string;
  summary: string;
  /** False for an analysis that chooses its own series. */
  takesParameter: boolean;
  /** How a second platform is given: as a second argument, which is required, or with `--minus`. */
  other?: 'argument' | 'minus';
  options: AnalysisOption[];
}

export const ANALYSES: Record<AnalysisKind, AnalysisFacts> = {
  trend: {
    title: 'Trend',
    question: 'Is it changing over the years?',
    summary: "A season's slope per decade, and whether the record is long enough to tell",
    takesParameter: true,
    options: [],
  },
  events: {
    title: 'Events',
    question: 'When was it highest, or past a limit?',
    summary: 'The largest storms, hours of low oxygen or upwellings, with what else was measured then',
    takesParameter: true,
    options: [
      { name: 'above', value: 'value', help: 'periods above this metric value' },
      { name: 'below', value: 'value', help: 'periods below this metric value' },
      { name: 'top', value: 'n', help: 'the highest peaks' },
      { name: 'fall', value: 'value', help: 'sudden falls of this much or more, such as upwellings' },
      { name: 'within', value: 'duration', help: 'the time that a fall may take (default: 24h)' },
      {
        name: 'separation',
        value: 'duration',
        help: 'what is this near is one event (default: 48h for --top and --fall, or else 0)',
      },
      { name: 'min-duration', value: 'duration', help: 'only events this long, such as 6h' },
      { name: 'with', value: 'name', help: 'another parameter, for its value at each peak', takes: 'list' },
    ],
  },
  stratification: {
    title: 'Stratification',
    question: 'When is the lake layered, and how deep?',
    summary: "The thermocline, the water column's stability, and each year's onset and turnover",
    takesParameter: false,
    options: [
      { name: 'hypsography', value: 'file', help: 'depths and areas, for Schmidt stability', takes: 'file' },
      { name: 'seasons', help: "each year's onset and turnover, in place of each profile" },
    ],
  },
  spectrum: {
    title: 'Spectrum',
    question: 'Does it rise and fall in a rhythm?',
    summary: 'The periods in a series or in the difference of two, such as a seiche or a daily cycle',
    takesParameter: true,
    other: 'minus',
    options: [],
  },
  compare: {
    title: 'Compare',
    question: 'How well do two series agree?',
    summary: 'The scatter, bias, RMSE, correlation and lag of two platforms or two quantities',
    takesParameter: true,
    other: 'argument',
    options: [
      { name: 'against', value: 'name', help: "the second platform's parameter, if it is another" },
      { name: 'against-depth', value: 'meters', help: "the second series' depth, if it is another" },
    ],
  },
};
