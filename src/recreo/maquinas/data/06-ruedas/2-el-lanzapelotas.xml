<?xml version="1.0" ?>
<Stage setting="city" gravity="9.8" maxtime="0" a="118260" b="60" c="2668" d="3" width="1400" height="720" format="2" id="5370e9cd-6c21-545b-becd-d3503750f4aa" name="El lanzapelotas" hint="La rueda gira, pero no alcanza la pelota. ¿Y si tuviera un brazo?" hint2="Una plataforma unida al centro de la rueda gira con ella si una barra la sujeta al borde. Debe llevar la pelota por la curva." hint3="Pon la rueda en el punto fijo y pulsa Invertir. Sube una plataforma larga desde su centro y une la punta al borde con una barra." idea="El brazo gira con la rueda y acelera la pelota. Donde termina la curva, la pelota sale en la dirección que llevaba: la tangente.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="240" minlength="40" number="2" price="5"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="450" decaytime="4" maxradius="60" minradius="25" number="1" price="80"/>
    <MetalPlatformProperties maxlength="168" minlength="40" number="1" price="10"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="1140" posy="627" radiusposx="1168" radiusposy="627" radius="28" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="190" posy="570" radiusposx="255" radiusposy="570" radius="65" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="1140" posy="480" radiusposx="1150" radiusposy="480" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ice">
            <Vertex posx="1227.5" posy="328.4"/>
            <Vertex posx="1240.4" posy="336.6"/>
            <Vertex posx="1252.5" posy="345.9"/>
            <Vertex posx="1263.7" posy="356.3"/>
            <Vertex posx="1274.1" posy="367.5"/>
            <Vertex posx="1283.4" posy="379.6"/>
            <Vertex posx="1291.6" posy="392.5"/>
            <Vertex posx="1298.6" posy="406"/>
            <Vertex posx="1304.4" posy="420.1"/>
            <Vertex posx="1309" posy="434.7"/>
            <Vertex posx="1312.3" posy="449.6"/>
            <Vertex posx="1314.3" posy="464.7"/>
            <Vertex posx="1315" posy="480"/>
            <Vertex posx="1314.3" posy="495.3"/>
            <Vertex posx="1312.3" posy="510.4"/>
            <Vertex posx="1309" posy="525.3"/>
            <Vertex posx="1304.4" posy="539.9"/>
            <Vertex posx="1298.6" posy="554"/>
            <Vertex posx="1291.6" posy="567.5"/>
            <Vertex posx="1283.4" posy="580.4"/>
            <Vertex posx="1274.1" posy="592.5"/>
            <Vertex posx="1263.7" posy="603.7"/>
            <Vertex posx="1252.5" posy="614.1"/>
            <Vertex posx="1240.4" posy="623.4"/>
            <Vertex posx="1227.5" posy="631.6"/>
            <Vertex posx="1214" posy="638.6"/>
            <Vertex posx="1199.9" posy="644.4"/>
            <Vertex posx="1185.3" posy="649"/>
            <Vertex posx="1170.4" posy="652.3"/>
            <Vertex posx="1155.3" posy="654.3"/>
            <Vertex posx="1140" posy="655"/>
            <Vertex posx="1124.7" posy="654.3"/>
            <Vertex posx="1109.6" posy="652.3"/>
            <Vertex posx="1094.7" posy="649"/>
            <Vertex posx="1080.1" posy="644.4"/>
            <Vertex posx="1066" posy="638.6"/>
            <Vertex posx="1052.5" posy="631.6"/>
            <Vertex posx="1039.6" posy="623.4"/>
            <Vertex posx="1025.3" posy="643.8"/>
            <Vertex posx="1073" posy="668.4"/>
            <Vertex posx="1125.5" posy="679.5"/>
            <Vertex posx="1179" posy="676.2"/>
            <Vertex posx="1229.8" posy="658.7"/>
            <Vertex posx="1274" posy="628.4"/>
            <Vertex posx="1308.7" posy="587.5"/>
            <Vertex posx="1331.2" posy="538.8"/>
            <Vertex posx="1339.9" posy="485.8"/>
            <Vertex posx="1334.3" posy="432.5"/>
            <Vertex posx="1314.6" posy="382.5"/>
            <Vertex posx="1282.4" posy="339.6"/>
            <Vertex posx="1240" posy="306.8"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="1400" posy="250"/>
            <Vertex posx="1310" posy="250"/>
            <Vertex posx="1310" posy="290"/>
            <Vertex posx="1255" posy="290"/>
            <Vertex posx="1240" posy="306.8"/>
            <Vertex posx="1282.4" posy="339.6"/>
            <Vertex posx="1314.6" posy="382.5"/>
            <Vertex posx="1334.3" posy="432.5"/>
            <Vertex posx="1339.9" posy="485.8"/>
            <Vertex posx="1331.2" posy="538.8"/>
            <Vertex posx="1308.7" posy="587.5"/>
            <Vertex posx="1274" posy="628.4"/>
            <Vertex posx="1229.8" posy="658.7"/>
            <Vertex posx="1179" posy="676.2"/>
            <Vertex posx="1125.5" posy="679.5"/>
            <Vertex posx="1073" posy="668.4"/>
            <Vertex posx="1025.3" posy="643.8"/>
            <Vertex posx="1000" posy="690"/>
            <Vertex posx="780" posy="690"/>
            <Vertex posx="760" posy="720"/>
            <Vertex posx="1400" posy="720"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="500" posy="720"/>
            <Vertex posx="500" posy="520"/>
            <Vertex posx="520" posy="480"/>
            <Vertex posx="500" posy="472"/>
            <Vertex posx="270" posy="610"/>
            <Vertex posx="190" posy="637"/>
            <Vertex posx="120" posy="610"/>
            <Vertex posx="80" posy="530"/>
            <Vertex posx="70" posy="170"/>
            <Vertex posx="100" posy="95"/>
            <Vertex posx="170" posy="50"/>
            <Vertex posx="250" posy="35"/>
            <Vertex posx="250" posy="10"/>
            <Vertex posx="0" posy="10"/>
            <Vertex posx="0" posy="720"/>
        </Terrain>
    </TerrainCollection>
    <ZoneCollection>
        <Zone building="allowed">
            <Vertex posx="950" posy="290"/>
            <Vertex posx="1330" posy="290"/>
            <Vertex posx="1330" posy="670"/>
            <Vertex posx="950" posy="670"/>
        </Zone>
    </ZoneCollection>
    <CheckpointCollection>
        <Checkpoint posx="720" posy="230" radiusposx="810" radiusposy="230" radius="90" maxradius="0" minradius="0"/>
    </CheckpointCollection>
</Stage>
