import { Component, type ReactNode } from 'react';
import { ErrorState } from '#renderer/ui/error-state.tsx';

interface State {
  caught: { error: unknown } | null;
}

/** Keeps a screen that throws from taking the frame down with it. */
export class ErrorBoundary extends Component<{ children: ReactNode }, State> {
  override state: State = { caught: null };

  static getDerivedStateFromError(error: unknown): State {
    return { caught: { error } };
  }

  override render(): ReactNode {
    const { caught } = this.state;
    return caught ? (
      <ErrorState error={caught.error} onRetry={() => location.reload()} />
    ) : (
      this.props.children
    );
  }
}
