"""Loads an export in the real tool, and prints what the tool sees as JSON: load.py TOOL PATH"""
import json
import subprocess
import sys
from pathlib import Path


def entities(sentences):
    """[label, words] of each entity that seqeval finds under strict IOB2, which refuses a stray I- label."""
    from seqeval.scheme import IOB2, Entities

    found = Entities([labels for _, labels in sentences], IOB2).entities
    return [[e.tag, "".join(tokens[e.start : e.end])] for (tokens, _), row in zip(sentences, found) for e in row]


def huggingface(path):
    from datasets import load_dataset

    splits = load_dataset(str(path), cache_dir=str(path.parent / "cache"))
    return {name: entities([(row["tokens"], row["ner_tags"]) for row in rows]) for name, rows in splits.items()}


def conll(path):
    blocks = path.read_text(encoding="utf-8").strip().split("\n\n")
    return entities([[list(column) for column in zip(*map(str.split, block.splitlines()))] for block in blocks])


def spacy(path):
    from spacy.tokens import DocBin
    from spacy.vocab import Vocab

    command = [sys.executable, "-m", "spacy", "convert", str(path), str(path.parent), "--converter", "ner"]
    subprocess.run(command, check=True, stdout=sys.stderr)
    documents = DocBin().from_disk(path.with_suffix(".spacy")).get_docs(Vocab())
    return [[[e.label_, "".join(token.text for token in e)] for e in document.ents] for document in documents]


print(json.dumps({"huggingface": huggingface, "conll": conll, "spacy": spacy}[sys.argv[1]](Path(sys.argv[2]))))
