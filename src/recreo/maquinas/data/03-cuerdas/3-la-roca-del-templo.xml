<?xml version="1.0" ?>
<Stage setting="jungle" gravity="9.8" maxtime="0" a="112320" b="60" c="5065" d="6" width="1400" height="650" format="2" id="e47cdaaf-678a-5d68-a8d6-90d2f9ca85a1" name="La roca del templo" hint="La roca va a tapar el camino y una sola cuerda no la aguanta. ¿Cómo repartirías su peso?" hint2="Dos cuerdas comparten la carga, pero cuanto más acostadas están, más fuerte tienen que tirar." hint3="Ata el centro de la roca a los dos puntos fijos más altos, con una cuerda a cada uno." idea="Varias cuerdas se reparten un peso, y cuanto más verticales están, menos tensión soporta cada una.">
    <MassProperties mass="40" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="300" minlength="40" number="4" price="20" breakforce="300"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="0" minlength="0" number="0" price="0"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="70" posy="362" radiusposx="85" radiusposy="362" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="1270" posy="510" radiusposx="1320" radiusposy="510" radius="50" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="660" posy="290" radiusposx="670" radiusposy="290" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="940" posy="290" radiusposx="950" radiusposy="290" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="690" posy="120" radiusposx="700" radiusposy="120" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="910" posy="120" radiusposx="920" radiusposy="120" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="370"/>
            <Vertex posx="110" posy="385"/>
            <Vertex posx="300" posy="430"/>
            <Vertex posx="480" posy="500"/>
            <Vertex posx="620" posy="555"/>
            <Vertex posx="720" posy="580"/>
            <Vertex posx="800" posy="586"/>
            <Vertex posx="880" posy="580"/>
            <Vertex posx="1000" posy="555"/>
            <Vertex posx="1120" posy="525"/>
            <Vertex posx="1180" posy="520"/>
            <Vertex posx="1220" posy="560"/>
            <Vertex posx="1330" posy="560"/>
            <Vertex posx="1350" posy="470"/>
            <Vertex posx="1400" posy="470"/>
            <Vertex posx="1400" posy="650"/>
            <Vertex posx="0" posy="650"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="330" posy="0"/>
            <Vertex posx="370" posy="110"/>
            <Vertex posx="450" posy="150"/>
            <Vertex posx="490" posy="240"/>
            <Vertex posx="530" posy="170"/>
            <Vertex posx="600" posy="190"/>
            <Vertex posx="660" posy="298"/>
            <Vertex posx="672" posy="200"/>
            <Vertex posx="690" posy="122"/>
            <Vertex posx="745" posy="70"/>
            <Vertex posx="800" posy="45"/>
            <Vertex posx="855" posy="70"/>
            <Vertex posx="910" posy="122"/>
            <Vertex posx="928" posy="200"/>
            <Vertex posx="940" posy="298"/>
            <Vertex posx="1000" posy="190"/>
            <Vertex posx="1070" posy="215"/>
            <Vertex posx="1110" posy="310"/>
            <Vertex posx="1160" posy="270"/>
            <Vertex posx="1250" posy="330"/>
            <Vertex posx="1330" posy="380"/>
            <Vertex posx="1350" posy="470"/>
            <Vertex posx="1400" posy="470"/>
            <Vertex posx="1400" posy="0"/>
        </Terrain>
    </TerrainCollection>
    <GivenPieceCollection>
        <GivenPiece kind="mass" turn="clockwise" startposx="800" startposy="330" endposx="850" endposy="330"/>
    </GivenPieceCollection>
</Stage>
