// Marks joints, sockets and boxes over a figure.

import type { Anatomy, Point } from 'libsprite';

import type { Overlays } from '../model.ts';

const INK = '#2b1e33';
const JOINT = '#ffffff';
const SOCKET = '#ffc93c';
const BOX = '#1673d6';
const ATTACK_BOX = '#e5383b';

/** Lengths are CSS pixels, of which each has `density` of the canvas's. */
export function drawOverlays(context: OffscreenCanvasRenderingContext2D, anatomy: Anatomy, shown: Overlays, density: number): void {
  const stroke = (color: string, width: number) => {
    Object.assign(context, { strokeStyle: color, lineWidth: width * density });
    context.stroke();
  };
  const dot = ({ x, y }: Point, color: string, radius: number) => {
    context.beginPath();
    context.arc(x, y, radius * density, 0, 2 * Math.PI);
    context.fillStyle = color;
    context.fill();
    stroke(INK, 1.5);
  };
  const label = (text: string, x: number, y: number, textAlign: CanvasTextAlign) => {
    Object.assign(context, { textAlign, strokeStyle: INK, fillStyle: '#fff', lineWidth: 3.5 * density });
    context.strokeText(text, x, y);
    context.fillText(text, x, y);
  };

  context.save();
  Object.assign(context, { font: `bold ${11 * density}px sans-serif`, textBaseline: 'middle', lineJoin: 'round', lineCap: 'round' });
  for (const [name, box] of Object.entries(shown.boxes ? anatomy.boxes : {})) {
    if (!box) continue;
    context.beginPath();
    context.rect(box.x, box.y, box.width, box.height);
    stroke(name === 'attack' ? ATTACK_BOX : BOX, 2.5);
    label(name, box.x, box.y - 9 * density, 'left');
  }
  const joints = Object.values(shown.joints ? anatomy.joints : {});
  context.beginPath();
  for (const joint of joints) {
    const parent = anatomy.joints[joint.parent] ?? joint;
    context.moveTo(parent.x, parent.y);
    context.lineTo(joint.x, joint.y);
  }
  stroke(INK, 4.5);
  stroke(JOINT, 2);
  for (const joint of joints) dot(joint, JOINT, 3.5);
  const sockets = Object.entries(shown.sockets ? anatomy.sockets : {});
  for (const [name, socket] of sockets) {
    const together = sockets.filter(([, { x, y }]) => Math.hypot(x - socket.x, y - socket.y) < density).map(([each]) => each);
    if (together[0] !== name) continue;
    const side = socket.x < anatomy.joints.root.x ? -1 : 1;
    dot(socket, SOCKET, 5);
    label(together.join(', '), socket.x + side * 9 * density, socket.y, side < 0 ? 'right' : 'left');
  }
  context.restore();
}
