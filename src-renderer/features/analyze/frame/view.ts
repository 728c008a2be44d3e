import type { ComponentType } from 'react';
import type { Answer } from '#shared/contract/calls/analyze.ts';
import type { Question } from '#shared/domain/analysis/address.ts';
import type { AnalysisRequest } from '#shared/domain/analysis/request.ts';
import type { PlatformDetail } from '#shared/domain/model.ts';

export interface FieldsProps {
  question: Question;
  /** Undefined until one is chosen and loaded. */
  platform: PlatformDetail | undefined;
  other: PlatformDetail | undefined;
  files: AnalysisRequest['files'];
  /** Changes any parts of the question at once. */
  onChange: (changes: Partial<Question>) => void;
  /** Sets the analysis's own options, as they would be typed. Null removes one, and a switch is on with `''`. */
  setOptions: (changes: Record<string, string | string[] | null>) => void;
  setFile: (option: string, file: AnalysisRequest['files'][string] | null) => void;
}

export interface ResultProps extends Pick<FieldsProps, 'setOptions'> {
  request: AnalysisRequest;
  /** Its `result` and `settings` have the analysis's own types. */
  answer: Answer;
}

/** What one analysis adds to the screen. */
export interface AnalysisView {
  /** Its own fields, which stand between the series and the period. */
  Fields?: ComponentType<FieldsProps>;
  /** Its own cards, which stand under the headline and the figure. */
  Result: ComponentType<ResultProps>;
  /** A link to a question worth trying, offered until one is asked. */
  Example?: ComponentType;
  /** The options to take while the address has none. */
  startingOptions?: Question['options'];
}
