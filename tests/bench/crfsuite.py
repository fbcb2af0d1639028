"""The baseline tagger: CRFsuite on characters and a dictionary.

Reads {"train", "test", "terms"} as JSON on standard input. Writes the seconds that features and training took,
and the spans found in each test document.
"""
import json
import sys
import tempfile
import time
import unicodedata

import pycrfsuite

LONGEST_TERM = 20
given = json.load(sys.stdin.buffer)
terms = {unicodedata.normalize("NFKC", term) for term in given["terms"] if len(term) > 1}


def features(line):
    plain = [unicodedata.normalize("NFKC", character) for character in line]
    matches = ["O"] * len(line)
    start = 0
    while start < len(line):
        ends = range(min(len(line), start + LONGEST_TERM), start + 1, -1)
        end = next((end for end in ends if "".join(plain[start:end]) in terms), None)
        if end:
            matches[start:end] = ["B", *"I" * (end - start - 2), "E"]
        start = end or start + 1
    pad = lambda items: ["^"] * 2 + items + ["$"] * 2
    chars, kinds, matches = pad(plain), pad([unicodedata.name(c[0], "?")[:4] for c in plain]), pad(matches)
    return [
        [f"c{d}={chars[i + d]}" for d in range(-2, 3)]
        + [f"b{d}={chars[i + d]}{chars[i + d + 1]}" for d in range(-2, 2)]
        + [f"t{d}={''.join(chars[i + d : i + d + 3])}" for d in range(-2, 1)]
        + [f"k{d}={kinds[i + d]}" for d in range(-1, 2)]
        + [f"m{d}={matches[i + d]}" for d in range(-1, 2)]
        for i in range(2, len(line) + 2)
    ]


def lines(text):
    start = 0
    for line in text.split("\n"):
        if line:
            yield start, line
        start += len(line) + 1


def find_spans(tagger, text):
    spans = []
    for start, line in lines(text):
        for at, label in enumerate(tagger.tag(features(line)), start):
            if label[0] == "I" and spans and (spans[-1]["end"], spans[-1]["tag"]) == (at, label[2:]):
                spans[-1]["end"] += 1
            elif label != "O":
                spans.append({"start": at, "end": at + 1, "tag": label[2:], "attributes": {}})
    return spans


with tempfile.TemporaryDirectory() as folder:
    started = time.perf_counter()
    trainer = pycrfsuite.Trainer(params={"c1": 0.1, "c2": 0.1, "max_iterations": 100}, verbose=False)
    for document in given["train"]:
        labels = ["O"] * len(document["text"])
        for span in document["spans"]:
            labels[span["start"] : span["end"]] = [f"B-{span['tag']}"] + [f"I-{span['tag']}"] * (span["end"] - span["start"] - 1)
        for start, line in lines(document["text"]):
            trainer.append(features(line), labels[start : start + len(line)])
    trainer.train(f"{folder}/model")
    seconds = time.perf_counter() - started
    tagger = pycrfsuite.Tagger()
    tagger.open(f"{folder}/model")
    json.dump({"seconds": seconds, "spans": [find_spans(tagger, document["text"]) for document in given["test"]]}, sys.stdout)
