import { Button } from '@fluentui/react-components';
import { useRef, type ReactElement } from 'react';

interface FileButtonProps {
  icon: ReactElement;
  accept: string;
  onFile: (file: File) => void;
  children: string;
}

export function FileButton({ icon, accept, onFile, children }: FileButtonProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={icon} onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input
        ref={input}
        hidden
        type="file"
        accept={accept}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onFile(file);
          // Clears the input, or choosing the same file again would do nothing.
          target.value = '';
        }}
      />
    </>
  );
}

export function readDataUrl(file: Blob): Promise<string> {
  const reader = new FileReader();
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error('That file could not be read.'));
    reader.readAsDataURL(file);
  });
}
