"""The AI gardeners and the coach. They are given a view, and so never see a hidden card."""
