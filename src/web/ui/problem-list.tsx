import type { VNode } from 'preact';
import { formatProblem } from '../../pack/pack-error.ts';
import type { Problem } from '../../pack/types.ts';
import { printable } from '../../text/index.ts';
import './problem-list.css';

/** A mark stands in for the terminal's caret, which a wrapped line or a wide emoji would put out of place. */
function Excerpt({ line, excerpt = '', excerptOffset = 0 }: Problem): VNode {
  const rest = excerpt.slice(excerptOffset);
  const marked = /^.[^\s'"`,:;()]*/u.exec(rest)?.[0] ?? '';
  return (
    <div class="excerpt">
      <span>{line}</span>
      <code>
        {printable(excerpt.slice(0, excerptOffset))}
        <mark>{printable(marked)}</mark>
        {printable(rest.slice(marked.length))}
      </code>
    </div>
  );
}

function Item({ problem }: { problem: Problem }): VNode {
  const [heading] = formatProblem(problem).split('\n');
  const message = printable(problem.message);
  return (
    <li class={problem.severity}>
      <p>
        <code>{heading.slice(0, heading.length - message.length)}</code>
        {message}
      </p>
      {problem.excerpt !== undefined && <Excerpt {...problem} />}
    </li>
  );
}

export function ProblemList({ problems }: { problems: readonly Problem[] }): VNode {
  return (
    <ul class="problems" tabIndex={0} aria-label="Problems">
      {problems.map((problem, index) => (
        <Item key={index} problem={problem} />
      ))}
    </ul>
  );
}
