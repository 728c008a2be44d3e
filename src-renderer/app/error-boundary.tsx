import { Component, type ReactNode } from 'react';
import { reportPageError } from '#renderer/data/usage.ts';
import { ErrorPage } from '#renderer/ui/support/error-pages.tsx';

interface Props {
  /** When this changes, what threw is tried again. Unlike a key, it leaves sound children as they are. */
  resetKey?: string;
  children: ReactNode;
}

interface State {
  caught: { error: unknown } | null;
}

/** Shows the error page in place of whatever throws, and leaves the rest standing. */
export class ErrorBoundary extends Component<Props, State> {
  override state: State = { caught: null };

  static getDerivedStateFromError(error: unknown): State {
    return { caught: { error } };
  }

  override componentDidCatch(error: unknown): void {
    reportPageError(error);
  }

  override componentDidUpdate({ resetKey }: Props, { caught }: State): void {
    if (caught && resetKey !== this.props.resetKey) this.setState({ caught: null });
  }

  override render(): ReactNode {
    const { caught } = this.state;
    return caught ? <ErrorPage error={caught.error} /> : this.props.children;
  }
}
