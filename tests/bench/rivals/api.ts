import type { Desk } from './tool';

/** The same light client for every tool. A buffer or a form is sent as it is, and any other body as JSON. */
export class Api {
  constructor(
    readonly url: string,
    public cookies: Desk['cookies'] = [],
  ) {}

  /** Django's token against forged requests. */
  get csrf(): string {
    return this.cookies.find(({ name }) => name === 'csrftoken')?.value ?? '';
  }

  async bytes(method: string, path: string, body?: object): Promise<Buffer> {
    const raw = body instanceof Uint8Array || body instanceof FormData || body instanceof URLSearchParams;
    const response = await fetch(this.url + path, {
      method,
      redirect: 'manual',
      headers: {
        cookie: this.cookies.map(({ name, value }) => `${name}=${value}`).join('; '),
        'x-csrftoken': this.csrf,
        ...(!raw && { 'content-type': 'application/json' }),
      },
      body: raw ? (body as BodyInit) : JSON.stringify(body),
    });
    for (const cookie of response.headers.getSetCookie()) {
      const [, name = '', value = ''] = /^(.*?)=([^;]*)/.exec(cookie)!;
      this.cookies = [...this.cookies.filter((old) => old.name !== name), { name, value }];
    }
    const answer = Buffer.from(await response.arrayBuffer());
    if (response.status >= 400) throw new Error(`${response.status} from ${path}: ${answer.toString('utf8', 0, 200)}`);
    return answer;
  }

  async json<T = { id: number }>(method: string, path: string, body?: object): Promise<T> {
    return JSON.parse((await this.bytes(method, path, body)).toString()) as T;
  }
}

export function formWith(field: string, name: string, file: Buffer): FormData {
  const form = new FormData();
  form.set(field, new Blob([new Uint8Array(file)]), name);
  return form;
}
