/** Gives a function that works each answer out once for each key. One that failed is tried again, as is one that `most` others have followed. */
export function remembered<Key extends unknown[], Answer>(work: (...key: Key) => Promise<Answer>, most = Infinity): (...key: Key) => Promise<Answer> {
  const answers = new Map<string, Promise<Answer>>();
  return (...key) => {
    const text = JSON.stringify(key);
    const answer = answers.get(text) ?? work(...key);
    answers.delete(text);
    answers.set(text, answer);
    if (answers.size > most) answers.delete([...answers.keys()][0]);
    answer.catch(() => answers.delete(text));
    return answer;
  };
}
