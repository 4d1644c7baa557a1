import { ListFilter } from 'lucide-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { Input } from '@/components/ui/field';

const FilterHelp = lazy(() => import('./filter-help'));

type Props = { value: string; invalid: boolean; onChange: (value: string) => void };

export function FilterBox({ value, invalid, onChange }: Props): ReactNode {
  return (
    <div className="relative flex min-w-0 flex-1 basis-72 items-center">
      <ListFilter className="pointer-events-none absolute left-2.5 size-4 text-muted" aria-hidden />
      <Input
        type="search"
        aria-label="Filter calls"
        aria-invalid={invalid || undefined}
        placeholder="Filter: text, status:4xx, method:post…"
        spellCheck={false}
        autoCapitalize="off"
        maxLength={1000}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        className="px-8"
      />
      <Suspense>
        <FilterHelp />
      </Suspense>
    </div>
  );
}
