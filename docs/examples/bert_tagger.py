"""Fine-tunes BERT on a Shoken export, with the recipe of Yada et al. (2020), and suggests spans with it.

    pip install torch transformers
    bert_tagger.py train CORPUS MODEL      CORPUS is a `huggingface` export
    bert_tagger.py tag MODEL               JSONL on standard input and output
    bert_tagger.py serve MODEL             the same over HTTP, on 127.0.0.1
"""
import argparse
import json
import re
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import torch
from transformers import AutoModelForTokenClassification, AutoTokenizer, get_linear_schedule_with_warmup

BATCH, EPOCHS, RATE = 16, 5, 5e-5
IGNORED = -100
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
# The export's tokens: characters in a Japanese document, and words in any other.
JAPANESE = re.compile("[ぁ-ゖァ-ヶ一-鿿]")
CHARACTER, WORD = re.compile(r"\S"), re.compile(r"(?:[^\W_]|(?<=\d)[.,](?=\d))+|\S")
SENTENCE = re.compile(r"[^\n]{1,400}?(?:[。！？]|．(?!\d)|[.!?](?=\s)|(?=\n)|$)|[^\n]{400}")
ATTRIBUTES = {"D": "certainty", "TIMEX3": "type"}


def encode(tokenizer, sentences):
    """The model's input, and for each sentence a map from a token to the position of its first piece."""
    batch = tokenizer(sentences, is_split_into_words=True, truncation=True, max_length=512, padding=True, return_tensors="pt")
    firsts = [{word: at for at, word in reversed(list(enumerate(batch.word_ids(row)))) if word is not None} for row in range(len(sentences))]
    return batch.to(DEVICE), firsts


def train(options):
    torch.manual_seed(0)
    with open(options.corpus / "train.jsonl", encoding="utf-8") as file:
        rows = [json.loads(line) for line in file]
    labels = sorted({label for row in rows for label in row["ner_tags"]})
    tokenizer = AutoTokenizer.from_pretrained(options.base)
    model = AutoModelForTokenClassification.from_pretrained(options.base, id2label=dict(enumerate(labels))).to(DEVICE).train()
    loader = torch.utils.data.DataLoader(rows, batch_size=BATCH, shuffle=True, collate_fn=list)
    optimizer = torch.optim.AdamW(model.parameters(), lr=RATE, fused=True)
    schedule = get_linear_schedule_with_warmup(optimizer, 0, options.epochs * len(loader))
    for epoch in range(1, options.epochs + 1):
        total = 0.0
        for group in loader:
            batch, firsts = encode(tokenizer, [row["tokens"] for row in group])
            targets = torch.full_like(batch["input_ids"], IGNORED)
            for index, row in enumerate(group):
                for word, at in firsts[index].items():
                    targets[index, at] = labels.index(row["ner_tags"][word])
            loss = model(**batch, labels=targets).loss
            loss.backward()
            optimizer.step()
            schedule.step()
            optimizer.zero_grad()
            total += loss.item()
        print(f"epoch {epoch}: loss {total / len(loader):.3f}", file=sys.stderr)
    model.save_pretrained(options.model)
    tokenizer.save_pretrained(options.model)


@torch.no_grad()
def find_spans(tokenizer, model, text):
    """Python indexes strings by code point, as Shoken does."""
    token = CHARACTER if JAPANESE.search(text) else WORD
    sentences = [found for sentence in SENTENCE.finditer(text) if (found := list(token.finditer(text, *sentence.span())))]
    spans = []
    for offset in range(0, len(sentences), BATCH):
        group = sentences[offset : offset + BATCH]
        batch, firsts = encode(tokenizer, [[word[0] for word in words] for words in group])
        for words, first, choices in zip(group, firsts, model(**batch).logits.argmax(-1).tolist()):
            previous = ""
            for index, word in enumerate(words):
                place, _, label = (model.config.id2label[choices[first[index]]] if index in first else "O").partition("-")
                tag, _, value = label.partition("_")
                if place == "I" and tag == previous:
                    spans[-1]["end"] = word.end()
                elif tag:
                    attributes = {ATTRIBUTES.get(tag, "state"): value} if value else {}
                    spans.append({"start": word.start(), "end": word.end(), "tag": tag, "attributes": attributes})
                previous = tag
    return spans


def load(options):
    """A function from a line of JSONL to that line with suggested spans."""
    tokenizer = AutoTokenizer.from_pretrained(options.model)
    model = AutoModelForTokenClassification.from_pretrained(options.model).to(DEVICE).eval()

    def answer(line):
        document = json.loads(line)
        return json.dumps(document | {"spans": find_spans(tokenizer, model, document["text"])}) + "\n"

    return answer


def tag(options):
    sys.stdout.writelines(map(load(options), filter(bytes.strip, sys.stdin.buffer)))


def serve(options):
    answer = load(options)

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            lines = self.rfile.read(int(self.headers["content-length"])).splitlines()
            body = "".join(map(answer, lines)).encode()
            self.send_response(200)
            self.send_header("content-type", "application/x-ndjson")
            self.end_headers()
            self.wfile.write(body)

    HTTPServer(("127.0.0.1", options.port), Handler).serve_forever()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = parser.add_subparsers(required=True)
    for run in (train, tag, serve):
        command = commands.add_parser(run.__name__)
        command.set_defaults(run=run)
        if run is train:
            command.add_argument("corpus", type=Path)
            command.add_argument("--base", default="google-bert/bert-base-multilingual-cased", help="a model with a fast tokenizer")
            command.add_argument("--epochs", type=int, default=EPOCHS)
        if run is serve:
            command.add_argument("--port", type=int, default=8500)
        command.add_argument("model", type=Path)
    arguments = parser.parse_args()
    arguments.run(arguments)
