import { useEffect, useEffectEvent, useState } from 'react';
import { messageOf } from '@/lib/client/api';
import type { Localized } from '@/lib/i18n/locale';

/** The answer of `ask`, which is called `delay` ms after `question` changes. An answer to an earlier question is given only as `previous`. */
export function useAnswer<T>(question: string, ask: () => Promise<T>, delay = 0) {
  const [attempt, setAttempt] = useState(0);
  const [latest, setLatest] = useState<{ asked: string; answer?: T; error?: Localized }>();
  const asked = `${attempt} ${question}`;
  const send = useEffectEvent(ask);
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(() => {
      void send()
        .then((answer) => ({ answer }))
        .catch((error: unknown) => ({ error: messageOf(error) }))
        .then((outcome) => wanted && setLatest({ asked, ...outcome }));
    }, delay);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [asked, delay]);
  const { answer, error } = latest?.asked === asked ? latest : {};
  return { answer, error, previous: latest?.answer, retry: () => setAttempt(attempt + 1) };
}
