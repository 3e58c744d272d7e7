"""Write the fabric's topology, as ibnetdiscover does, or for Graphviz or Slurm.

    ibsh topo > fabric.topo
    ibsh topo --json -o fabric.json
    ibsh topo --from fabric.json --format dot | dot -Tsvg > fabric.svg
    ibsh topo --via sa --format slurm --rail mlx5_0

With --json it writes the snapshot, which holds the most, for --from, --baseline and diff.
If a part of the fabric does not answer, the output says so and the exit status is 3.
"""

load("stdlib/fabric.star", "FROM", "VIA", "get_fabric")

_BY_ENDING = {"json": "json", "dot": "dot"}

def main(
        from_ = FROM,
        via = VIA,
        format = arg(None, choices = ["ibnetdiscover", "json", "dot", "slurm"], help = "the default is ibnetdiscover, unless -o ends in .json or .dot"),
        rail = arg([], metavar = "HCA", help = "for Slurm, place each host by this HCA, such as mlx5_0; may be repeated"),
        output = arg("-", short = "o", file = "write", metavar = "FILE", help = "replace this file, wholly or not at all")):
    """Writes the topology."""
    if rail and format != "slurm":
        usage_error("--rail goes with --format slurm")
    fabric = get_fabric(from_, via)
    if fabric.live and fabric.unreachable and len(fabric.nodes) == 1:
        fail("there is no topology to write")
    write_fabric(fabric, output, format or _BY_ENDING.get(output.rpartition(".")[2]), rail)
