// The small controls that every screen uses.

import { Check, Copy, type LucideIcon } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';

import { warn } from '../state/notices.ts';

interface ButtonProps {
  label: string;
  Icon?: LucideIcon;
  /** "icon" shows no words, and "wide" shows them only on a wide screen. */
  words?: 'icon' | 'wide';
  primary?: boolean;
  pressed?: boolean;
  disabled?: boolean;
  onClick: () => void;
}

export function Button({ label, Icon, words, primary, pressed, disabled, onClick }: ButtonProps) {
  return (
    <button
      type="button" class={primary ? 'button primary' : 'button'} data-words={words} aria-label={words && label} title={words && label}
      aria-pressed={pressed} disabled={disabled} onClick={onClick}
    >
      {Icon && <Icon />}
      {words !== 'icon' && <span>{label}</span>}
    </button>
  );
}

interface FileButtonProps extends Omit<ButtonProps, 'onClick'> {
  accept: string;
  /** On a phone, opens the camera. */
  capture?: boolean;
  onFiles: (files: File[]) => void;
}

export function FileButton({ accept, capture, onFiles, ...button }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  const chosen = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    onFiles([...currentTarget.files ?? []]);
    currentTarget.value = '';
  };
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input ref={input} type="file" hidden accept={accept} multiple={!capture} capture={capture ? 'environment' : undefined} onChange={chosen} />
    </>
  );
}

export interface Option<T> {
  value: T;
  label: string;
}

interface ChoiceProps<T> {
  label: string;
  /** Whether the label is only for screen readers. */
  quiet?: boolean;
  /** Whether the options are apart, and wrap. */
  chips?: boolean;
  options: readonly Option<T>[];
  value: T;
  disabled?: boolean;
  onChange: (value: T) => void;
}

/** One of a few options, as radio buttons. */
export function Choice<T>({ label, quiet, chips, options, value, disabled, onChange }: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset class="field" disabled={disabled}>
      <legend class={quiet ? 'unseen' : undefined}>{label}</legend>
      <div class={chips ? 'chips' : 'segments'}>
        {options.map((option) => (
          <label key={option.label} class={chips ? 'chip' : undefined}>
            <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
            {option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Toggle({ checked, onChange, children }: { checked: boolean; onChange: (checked: boolean) => void; children: ComponentChildren }) {
  return (
    <label class="chip">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      {children}
    </label>
  );
}

export function Toggles({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="chips">{children}</div>
    </fieldset>
  );
}

const COPIED_MILLISECONDS = 2000;

/** Text to take elsewhere. */
export function Copyable({ label, text }: { label: string; text: string }) {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setCopied(false), COPIED_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [copied]);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
    } catch {
      warn('The browser did not allow copying. Select the text and copy it.');
    }
  };
  return (
    <div class="copyable">
      <pre role="group" tabIndex={0} aria-label={label}>{text}</pre>
      <Button label={copied ? 'Copied' : `Copy: ${label}`} Icon={copied ? Check : Copy} words="icon" onClick={copy} />
    </div>
  );
}

export function Progress({ label, done, onCancel }: { label: string; done?: number; onCancel: () => void }) {
  return (
    <div class="progress">
      <label>{label} {done === undefined ? <progress /> : <progress value={done} />}</label>
      <Button label="Cancel" onClick={onCancel} />
    </div>
  );
}
