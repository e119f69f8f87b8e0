"""Feats: what each game invites a person to try, earned once and kept across servers."""
