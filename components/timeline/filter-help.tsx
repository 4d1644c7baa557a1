import { CircleQuestionMark } from 'lucide-react';
import { Popover } from 'radix-ui';
import { useId, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';

const WORDS = [
  ['"not found"', 'Text in a URL, address, header or body'],
  ['method:post,patch', 'Any of these methods'],
  ['status:4xx', 'Also status:404 and status:none'],
  ['host:iam', 'Part of the host'],
  ['resource:module.app', 'A whole address, or part of one'],
  ['duration:>500ms', 'Also < and the units s and m'],
  ['is:cause', 'Also error, retry, poll and guess'],
  ['-is:poll', 'A minus leaves out what matches'],
];

export default function FilterHelp(): ReactNode {
  const title = useId();
  return (
    <Popover.Root>
      <Popover.Trigger asChild>
        <Button variant="ghost" size="icon-sm" aria-label="Filter words" className="absolute right-0.5">
          <CircleQuestionMark />
        </Button>
      </Popover.Trigger>
      <Popover.Content
        align="end"
        sideOffset={6}
        collisionPadding={8}
        aria-labelledby={title}
        className="z-30 max-w-[calc(100vw-1rem)] rounded-lg border bg-surface p-3 shadow-lg"
      >
        <p id={title} className="mb-2 font-medium">
          A call must match every word
        </p>
        <dl className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-1.5 text-xs">
          {WORDS.map(([word, meaning]) => (
            <div key={word} className="contents">
              <dt className="font-mono">{word}</dt>
              <dd className="text-muted">{meaning}</dd>
            </div>
          ))}
        </dl>
      </Popover.Content>
    </Popover.Root>
  );
}
