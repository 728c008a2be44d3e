import { Field, makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { useEffect, useId, useRef, useState, type ReactElement } from 'react';
import { useRichTextStyles } from '#renderer/ui/controls/rich-text.tsx';
import type { FieldState } from '#renderer/ui/forms/form.tsx';
import { EditableHtml } from './editable-html.ts';

const useStyles = makeStyles({
  box: {
    minHeight: '160px',
    padding: '6px 12px',
    border: `1px solid ${tokens.colorNeutralStroke1}`,
    borderBottomColor: tokens.colorNeutralStrokeAccessible,
    borderRadius: tokens.borderRadiusMedium,
    backgroundColor: tokens.colorNeutralBackground1,
    '& [contenteditable="false"]': { color: tokens.colorNeutralForeground3 },
    // A pasted picture is not saved, so it must not seem to be there.
    '& img': { display: 'none' },
  },
});

/** Edits HTML as it is shown. The value changes only with an edit, so an untouched one is saved as it came. */
export function DescriptionField({ value, problem, onChange }: FieldState): ReactElement {
  const className = mergeClasses(useRichTextStyles().text, useStyles().box);
  const [editable] = useState(() => new EditableHtml());
  const box = useRef<HTMLDivElement>(null);
  const shown = useRef<string>(null);
  const labelId = useId();
  useEffect(() => {
    // Filling the box again after the user's own edit would move the caret.
    if (value !== shown.current) box.current?.replaceChildren(editable.open(value));
    shown.current = value;
  }, [editable, value]);
  return (
    <Field label={{ children: 'Group description', id: labelId }} validationMessage={problem}>
      {(control) => (
        <div
          {...control}
          ref={box}
          role="textbox"
          aria-multiline
          aria-labelledby={labelId}
          contentEditable
          className={className}
          onInput={({ currentTarget }) => {
            shown.current = editable.read(currentTarget);
            onChange(shown.current);
          }}
        />
      )}
    </Field>
  );
}
