// Whatever comes from the host goes into the page as text, never as markup.
"use strict";

const ASK_EVERY = 1000; // ms
const PATIENCE = 8000;
const LOST = "The teacher's computer doesn't answer. Trying again…";
const part = (id) => document.getElementById(id);
let shown = {};
let sent = 0; // counts requests, so that an overtaken reply is dropped

function made(tag, text, keys = {}) {
  return Object.assign(document.createElement(tag), { textContent: text }, keys);
}

function statusOf(ballot) {
  if (!ballot.question) return "You are in. Wait for the next question.";
  if (ballot.right !== null) return `${ballot.right ? "You predicted it" : "You said"}: ${ballot.given}`;
  if (!ballot.given) return ballot.open ? "" : "This question has closed.";
  return `${ballot.open ? "Your answer so far" : "Your answer"}: ${ballot.given}`;
}

function bar([label, votes, right], total) {
  const row = made("label", `${right ? "✓ " : ""}${label}`, { className: right ? "right" : "" });
  row.append(made("b", votes), made("progress", "", { max: total || 1, value: votes }));
  return row;
}

function show(ballot) {
  if (ballot.question !== shown.question || ballot.text !== shown.text) {
    part("typed").value = part("problem").textContent = "";
    part("choices").replaceChildren(...ballot.choices.map((text, i) =>
      made("button", `${i + 1}. ${text}`, { onclick: () => answer(String(i + 1)) })));
  }
  if (ballot.picture !== shown.picture && ballot.picture) part("picture").src = `picture?${ballot.picture}`;
  part("picture").hidden = !ballot.picture;
  for (const [id, text] of Object.entries({
    who: ballot.name, lesson: ballot.lesson, text: ballot.text, unit: ballot.unit, status: statusOf(ballot),
  })) {
    if (part(id).textContent !== text) part(id).textContent = text;
  }
  [...part("choices").children].forEach((button, i) => {
    button.disabled = !ballot.open;
    button.setAttribute("aria-pressed", ballot.chosen === i + 1);
  });
  part("choices").hidden = !ballot.open && ballot.bars.length > 0;
  part("number").hidden = !ballot.open || ballot.choices.length > 0;
  part("status").className = ballot.right === null ? "" : ballot.right ? "right" : "wrong";
  part("outcome").replaceChildren(...ballot.outcome.map((line) => made("p", line)));
  const total = ballot.bars.reduce((sum, [, votes]) => sum + votes, 0);
  part("bars").replaceChildren(...ballot.bars.map((each) => bar(each, total)));
  shown = ballot;
}

async function request(path, body) {
  const turn = ++sent;
  const post = body ? { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) } : {};
  const timer = new AbortController();
  setTimeout(() => timer.abort(), PATIENCE);
  try {
    const reply = await fetch(path, { ...post, signal: timer.signal });
    const content = await reply.json();
    if (body || content.problem || part("problem").textContent === LOST) part("problem").textContent = content.problem;
    if (turn !== sent && !body) return;
    if (reply.ok) show(content);
    if (reply.ok || reply.status === 403) {
      part("door").hidden = reply.ok;
      part("ballot").hidden = !reply.ok;
    }
  } catch {
    part("problem").textContent = body ? "That was not sent. Try again." : LOST;
  }
}

function answer(text) {
  request("answer", { question: shown.question, answer: text });
}

async function follow(first) {
  const waiting = !part("door").hidden;
  if (first || (!waiting && !document.hidden)) await request("ballot");
  setTimeout(follow, ASK_EVERY);
}

part("door").onsubmit = (event) => {
  event.preventDefault();
  request("join", { name: part("name").value, code: part("code").value });
};
part("number").onsubmit = (event) => {
  event.preventDefault();
  answer(part("typed").value);
};
part("code").value = decodeURIComponent(location.hash.slice(1));
follow(true);
