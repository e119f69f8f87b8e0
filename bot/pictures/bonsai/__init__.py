"""The pictures of Bonsai!"""
