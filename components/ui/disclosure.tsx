import clsx from 'clsx';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';

type Props = {
  summary: ReactNode;
  open?: boolean;
  /** With this, `open` is the caller's to change. */
  onOpenChange?: (open: boolean) => void;
  className?: string;
  children: ReactNode;
};

export function Disclosure({ summary, open, onOpenChange, className, children }: Props): ReactNode {
  return (
    <details open={open} className={clsx('min-w-0 [&[open]>summary>svg]:rotate-90', className)}>
      <summary
        className="flex list-none gap-1.5 rounded-sm"
        onClick={
          onOpenChange &&
          ((event) => {
            event.preventDefault();
            onOpenChange(!open);
          })
        }
      >
        <ChevronRight className="mt-0.5 size-4 shrink-0 text-muted transition-transform" aria-hidden />
        <span className="min-w-0 flex-1">{summary}</span>
      </summary>
      <div className="mt-2 sm:pl-5.5">{children}</div>
    </details>
  );
}
