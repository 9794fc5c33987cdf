/** Gives a function that works each answer out once for each key. One that failed is tried again. */
export function remembered<Key extends unknown[], Answer>(work: (...key: Key) => Promise<Answer>): (...key: Key) => Promise<Answer> {
  const answers = new Map<string, Promise<Answer>>();
  return (...key) => {
    const text = JSON.stringify(key);
    const answer = answers.get(text) ?? work(...key);
    answers.set(text, answer);
    answer.catch(() => answers.delete(text));
    return answer;
  };
}
