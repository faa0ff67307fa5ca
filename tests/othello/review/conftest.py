import pytest

from parlour.othello.review import Review, Reviewer


@pytest.fixture(scope="session")
def reviewer():
    return Reviewer(depth=3, threads=1, memory_mib=4)


@pytest.fixture(scope="session")
def scripted(random_game):
    """A review with made-up findings: for each move, Black's lead after it and its loss."""

    def make(findings, imposed=0):
        review = Review(random_game(1, len(findings)), depth=3, imposed=imposed)
        for index, (lead, loss) in enumerate(findings):
            score = -lead if index % 2 else lead
            played = review.game.moves[index]
            other = [it for it in review.game.boards[index].legal_moves() if it != played]
            review = review.with_next(score, other[0] if loss else played, score + loss)
        return review

    return make
