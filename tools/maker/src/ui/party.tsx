// The strip of the party's members.

import { CopyPlus, Trash2, TriangleAlert } from 'lucide-preact';
import { useEffect, useRef } from 'preact/hooks';

import { tell } from '../state/notices.ts';
import { add, current, type Member, members, newMember, remove, select } from '../state/party.ts';
import { Button } from './controls.tsx';
import { useThumbnail } from './tiles.tsx';

function Portrait({ member, number }: { member: Member; number: number }) {
  const { picture, name, refused } = useThumbnail({ draft: member.draft });
  const button = useRef<HTMLButtonElement>(null);
  const chosen = member.id === current.value?.id;
  useEffect(() => {
    if (chosen) button.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [chosen]);
  const label = name ?? `Character ${number}${refused ? ', which has problems' : ''}`;
  return (
    <button ref={button} type="button" class="tile" aria-pressed={chosen} aria-label={label} title={label} onClick={() => select(member.id)}>
      {picture}
      {refused && <TriangleAlert />}
    </button>
  );
}

export function Party() {
  const member = current.value;
  const addAnother = () => {
    if (!member) return;
    add(newMember(member.draft, { original: member.original, untouched: true }));
    tell('Added a copy. Dress it, or choose another character in its place.');
  };
  const removeCurrent = () => {
    if (!member) return;
    remove(member.id);
    tell('Removed from the party.', { label: 'Bring back', run: () => add(member) });
  };
  return (
    <section class="party" aria-label="Party">
      <h2>Party</h2>
      <div class="members">{members.value.map((each, at) => <Portrait key={each.id} member={each} number={at + 1} />)}</div>
      <Button label="Add another" Icon={CopyPlus} words="wide" disabled={!member} onClick={addAnother} />
      <Button label="Remove from the party" Icon={Trash2} words="icon" disabled={members.value.length < 2} onClick={removeCurrent} />
    </section>
  );
}
