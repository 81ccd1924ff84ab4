from silkref.cli import main

main(prog_name="silkref")
