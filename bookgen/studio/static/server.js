// Talks to the studio's server.

export class Conflict extends Error {}

export class Refusal extends Error {
  constructor(problems) {
    super(problems[0]?.message);
    this.problems = problems;
  }
}

async function answer(response) {
  if (response.status === 409) throw new Conflict();
  if (response.status === 422) throw new Refusal(await response.json());
  if (!response.ok)
    throw new Refusal([{ message: `${response.status} ${response.statusText}`, isError: true }]);
  return response.json();
}

export const address = (path, query) => (query ? `${path}?${new URLSearchParams(query)}` : path);

export const get = (path, query) => fetch(address(path, query)).then(answer);

export const post = (path, body, query) =>
  fetch(address(path, query), {
    method: "POST",
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).then(answer);
