import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { ProblemList } from '../mods/problem-list.tsx';
import { installPack } from '../mods/install.tsx';
import { downloadPage } from '../share/export-page.ts';
import { ProofLink } from '../share/share-panel.tsx';
import { download } from '../../platform/files.ts';
import { Icon, type IconName } from '../../ui/icon.tsx';
import { showLoadFailure } from '../../platform/messages.ts';
import type { Draft } from './draft.ts';
import { describeBreak, describeRefused } from './fault-bars.tsx';
import type { OpenDraft } from './open-draft.ts';

interface WayProps {
  icon: IconName;
  title: string;
  detail: string;
  disabled?: boolean;
  onPress: () => void;
}

function Way({ icon, title, detail, disabled, onPress }: WayProps): VNode {
  return (
    <button type="button" class="button way-out" disabled={disabled} onClick={onPress}>
      <Icon name={icon} />
      <span>
        <b>{title}</b>
        <small>{detail}</small>
      </span>
    </button>
  );
}

/** What the author should know before the file goes to others. */
function Warnings({ draft, file }: { draft: Draft; file: string }): VNode {
  useLayoutEffect(() => void draft.recheck(), [draft]);
  const problems = draft.checking.value ? [] : draft.problems.value.map((problem) => ({ ...problem, file }));
  const hasError = problems.some(({ severity }) => severity === 'error');
  return (
    <>
      {draft.refused.value.map((refused) => (
        <p key={JSON.stringify(refused.place)} role="alert">
          {describeRefused(draft, refused)}. {refused.reason}
        </p>
      ))}
      {draft.broken.value && <p role="alert">{describeBreak(draft)}, so it can only be downloaded.</p>}
      {!draft.broken.value && problems.length > 0 && (
        <p role="alert">
          {hasError ? 'This file plays, but it fails “miau check”.' : 'This file has warnings.'}
        </p>
      )}
      {problems.length > 0 && <ProblemList problems={problems} />}
    </>
  );
}

/** The file is always to be had. The rest wait for a source that has been read, and loads. */
export function OutPanel({
  open,
  index,
  onDone,
}: {
  open: OpenDraft;
  index: number;
  onDone: () => void;
}): VNode {
  const { draft, fileName: file } = open;
  const source = draft.source.value;
  const isBroken = draft.broken.value;
  const pack = isBroken || draft.checking.value ? null : draft.pack.value;
  const install = (): void => {
    onDone();
    void installPack({ file, source, pack: pack! });
  };
  // The dialog would cover what either has to say.
  const exportPage = (): void => {
    onDone();
    downloadPage(pack!).catch(showLoadFailure);
  };
  return (
    <>
      <Warnings draft={draft} file={file} />
      <div class="ways-out">
        <Way
          icon="download"
          title="Download"
          detail={file}
          onPress={() => download(file, source, 'application/octet-stream')}
        />
        <Way
          icon="plus"
          title="Install"
          detail="Play it among your packs"
          disabled={!pack}
          onPress={install}
        />
        <Way
          icon="page"
          title="Export as a page"
          detail="One file that plays offline"
          disabled={!pack}
          onPress={exportPage}
        />
      </div>
      {pack && <ProofLink label="Link to this proof" pack={pack} proof={pack.proofs[index]} />}
    </>
  );
}
