from PIL import Image

from tests.gallery.__main__ import FOR_THE_README, main


def test_the_command_writes_every_picture_that_the_docs_show(tmp_path):
    main([str(tmp_path)])
    names = {path.stem for path in tmp_path.glob("*.jpg")}
    assert names == {*FOR_THE_README, "italian-deck", "french-deck"}
    for game in FOR_THE_README:
        assert Image.open(tmp_path / f"{game}.jpg").size == (540, 675)
        assert (tmp_path / f"{game}.jpg").stat().st_size < 120_000
