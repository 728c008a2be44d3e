import { Button } from '@fluentui/react-components';
import { useRef, type ReactElement } from 'react';

interface FileButtonProps {
  icon: ReactElement;
  accept?: string;
  isMultiple?: boolean;
  isPrimary?: boolean;
  onFiles: (files: [File, ...File[]]) => void;
  children: string;
}

export function FileButton(props: FileButtonProps): ReactElement {
  const { icon, accept, isMultiple, isPrimary, onFiles, children } = props;
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button
        appearance={isPrimary ? 'primary' : 'secondary'}
        icon={icon}
        onClick={() => input.current?.click()}
      >
        {children}
      </Button>
      <input
        ref={input}
        hidden
        type="file"
        accept={accept}
        multiple={isMultiple}
        onChange={({ target }) => {
          const [first, ...others] = target.files ?? [];
          if (first) onFiles([first, ...others]);
          // Clears the input, or choosing the same file again would do nothing.
          target.value = '';
        }}
      />
    </>
  );
}

export function readDataUrl(file: Blob): Promise<string> {
  return read(file, 'readAsDataURL');
}

/** Unlike `file.text()`, this heeds a byte order mark, as of the UTF-16 that spreadsheets save. */
export function readText(file: Blob): Promise<string> {
  return read(file, 'readAsText');
}

function read(file: Blob, how: 'readAsDataURL' | 'readAsText'): Promise<string> {
  const reader = new FileReader();
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error('That file could not be read.'));
    reader[how](file);
  });
}
