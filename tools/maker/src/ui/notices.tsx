import { Save, X } from 'lucide-preact';

import { dismiss, type Notice, notices } from '../state/notices.ts';
import { members } from '../state/party.ts';
import { saveFiles } from '../state/saving.ts';
import { saving } from '../state/storage.ts';
import { Button } from './controls.tsx';

const MOST_DETAILS = 4;

function Message({ notice }: { notice: Notice }) {
  const { text, fault, action, details = [] } = notice;
  const act = () => {
    dismiss(notice);
    action?.run();
  };
  return (
    <div class={fault ? 'notice fault' : 'notice'} role={fault ? 'alert' : undefined}>
      <div>
        <strong>{text}</strong>
        {details.slice(0, MOST_DETAILS).map((detail, at) => <p key={at}>{detail}</p>)}
        {details.length > MOST_DETAILS && <p>There are {details.length - MOST_DETAILS} more.</p>}
      </div>
      {action && <Button label={action.label} onClick={act} />}
      <Button label="Dismiss" Icon={X} words="icon" onClick={() => dismiss(notice)} />
    </div>
  );
}

export function Notices() {
  return <div class="notices" role="status">{notices.value.map((notice) => <Message key={notice.text} notice={notice} />)}</div>;
}

/** It stays until a later change has been stored. */
export function StorageWarning() {
  if (saving.value !== 'full' && saving.value !== 'unavailable') return null;
  return (
    <div class="notice fault storage" role="alert">
      <div>
        <strong>{saving.value === 'full' ? "This browser's storage is full." : 'This browser is not letting the maker store anything.'}</strong>
        <p>Your latest changes are only in this tab. Save them as files before you close it.</p>
      </div>
      <Button label="Save the party" Icon={Save} words="wide" onClick={() => saveFiles(members.value.map(({ draft }) => draft))} />
    </div>
  );
}
