import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Draft } from '../../../../editor/draft/draft.ts';
import { exportWarnings } from '../../../../editor/draft/faults.ts';
import type { OpenDraft } from '../../../../editor/saving/open-draft.ts';
import { asFirstFound } from '../../../../pack/world/world.ts';
import { download } from '../../../platform/files.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { Icon, type IconName } from '../../../ui/icon.tsx';
import { ProblemList } from '../../../ui/problem-list.tsx';
import { useServices } from '../../../ui/use-services.ts';
import { installer } from '../../mods/installer.tsx';
import { downloadPage } from '../../share/export-page.ts';
import { LinkChoice, PackLink, ProofLink } from '../../share/links.tsx';
import './export-dialog.css';

interface WayProps {
  icon: IconName;
  title: string;
  detail: string;
  disabled?: boolean;
  onPress: () => void;
}

function Way({ icon, title, detail, disabled, onPress }: WayProps): VNode {
  return (
    <button type="button" class="button export-way" disabled={disabled} onClick={onPress}>
      <Icon name={icon} />
      <span>
        <b>{title}</b>
        <small>{detail}</small>
      </span>
    </button>
  );
}

function Warnings({ draft, file }: { draft: Draft; file: string }): VNode {
  useLayoutEffect(() => void draft.recheck(), [draft]);
  const { sentences, problems } = exportWarnings(draft, file);
  return (
    <>
      {sentences.map((sentence) => (
        <p key={sentence} role="alert">
          {sentence}
        </p>
      ))}
      {problems.length > 0 && <ProblemList problems={problems} />}
    </>
  );
}

interface ExportDialogProps {
  readonly open: OpenDraft;
  readonly index: number;
  readonly onClose: () => void;
}

/** The file is always to be had. The rest wait for a source that has been read, and loads. */
export function ExportDialog({ open, index, onClose }: ExportDialogProps): VNode {
  const services = useServices();
  const { draft, fileName: file } = open;
  const source = draft.source.value;
  const isBroken = draft.broken.value;
  const pack = isBroken || draft.checking.value ? null : draft.pack.value;
  const proof = useMemo(
    () => pack && index in pack.proofs && asFirstFound(pack, pack.proofs[index].id),
    [pack, index],
  );
  const install = (): void => {
    onClose();
    void services.once(installer).install({ file, source, pack: pack! });
  };
  // The dialog would cover what either has to say.
  const exportPage = (): void => {
    onClose();
    downloadPage(services, pack!).catch(services.messages.showLoadFailure);
  };
  return (
    <Dialog title="Export" onClose={onClose}>
      <Warnings draft={draft} file={file} />
      <div class="export-ways">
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
      {pack && !proof && <PackLink pack={pack} />}
      {pack && proof && (
        <LinkChoice whole={pack}>
          <ProofLink label="Link to this proof" pack={pack} proof={proof} />
        </LinkChoice>
      )}
    </Dialog>
  );
}
