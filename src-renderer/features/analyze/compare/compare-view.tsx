import type { ReactElement } from 'react';
import { compareFacts, type CompareResult } from '#shared/domain/analysis/compare.ts';
import { FactList, Panel } from '#renderer/ui/page/panel.tsx';
import { ParameterField } from '../frame/parameter-field.tsx';
import { TypedField } from '../frame/typed-field.tsx';
import type { AnalysisView, FieldsProps, ResultProps } from '../frame/view.ts';

export const compareView: AnalysisView = { Fields, Result };

function Fields({ question, other, setOptions }: FieldsProps): ReactElement {
  const [against, depth] = [question.options.against?.at(-1), question.options['against-depth']?.at(-1)];
  // A fixed sensor is chosen by its name, so only a profiler needs a depth.
  const needsDepth = depth !== undefined || other?.series.some(({ profiling }) => profiling);
  return (
    <>
      <ParameterField
        label="Second parameter"
        none="The same"
        platform={other}
        value={against}
        onChange={(next) => setOptions({ against: next, 'against-depth': null })}
      />
      {needsDepth && (
        <TypedField
          label="Second depth"
          unit="m"
          placeholder="The same"
          value={depth}
          onChange={(next) => setOptions({ 'against-depth': next })}
        />
      )}
    </>
  );
}

function Result({ answer }: ResultProps): ReactElement | null {
  const [first, second] = answer.inputs;
  if (!first || !second) return null;
  return (
    <Panel title="Agreement">
      <FactList facts={compareFacts(answer.result as CompareResult, first, second)} />
    </Panel>
  );
}
