<?xml version="1.0" ?>
<Stage gravity="9.8" maxtime="0" a="118800" b="60" c="3489" d="4" width="1000" height="600" format="2" id="046d4d0b-c0be-5ae6-bde5-20a938d8cdc6" name="De isla en isla" hint="¿Qué puedes hacer si una sola plataforma no llega hasta la isla?" hint2="Las piezas se unen por las puntas. La lona es más larga, pero se hunde un poco." hint3="Une dos plataformas por las puntas hasta la isla. Para el otro hueco, elige Lona y tiéndela entre los puntos fijos." idea="Las uniones giran como bisagras: un camino de varias piezas cuelga de sus dos extremos.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="200" minlength="40" number="3" price="30"/>
    <CanvasTapeProperties maxlength="290" minlength="40" number="1" price="40"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="900" posy="85" radiusposx="915" radiusposy="85" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="115" posy="490" radiusposx="160" radiusposy="490" radius="45" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="820" posy="150" radiusposx="830" radiusposy="150" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="520" posy="260" radiusposx="530" radiusposy="260" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="430" posy="300" radiusposx="440" radiusposy="300" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="190" posy="430" radiusposx="200" radiusposy="430" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="1000" posy="50"/>
            <Vertex posx="962" posy="44"/>
            <Vertex posx="938" posy="62"/>
            <Vertex posx="934" posy="99"/>
            <Vertex posx="826" posy="136"/>
            <Vertex posx="816" posy="152"/>
            <Vertex posx="836" posy="190"/>
            <Vertex posx="866" posy="208"/>
            <Vertex posx="880" posy="262"/>
            <Vertex posx="915" posy="240"/>
            <Vertex posx="945" posy="290"/>
            <Vertex posx="972" posy="262"/>
            <Vertex posx="1000" posy="275"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="524" posy="266"/>
            <Vertex posx="506" posy="265"/>
            <Vertex posx="436" posy="286"/>
            <Vertex posx="425" posy="302"/>
            <Vertex posx="438" posy="340"/>
            <Vertex posx="458" posy="352"/>
            <Vertex posx="474" posy="410"/>
            <Vertex posx="494" posy="366"/>
            <Vertex posx="514" posy="350"/>
            <Vertex posx="528" posy="300"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="0" posy="320"/>
            <Vertex posx="38" posy="312"/>
            <Vertex posx="64" posy="345"/>
            <Vertex posx="60" posy="420"/>
            <Vertex posx="72" posy="500"/>
            <Vertex posx="92" posy="532"/>
            <Vertex posx="145" posy="530"/>
            <Vertex posx="162" posy="495"/>
            <Vertex posx="176" posy="450"/>
            <Vertex posx="190" posy="436"/>
            <Vertex posx="206" posy="456"/>
            <Vertex posx="200" posy="505"/>
            <Vertex posx="228" posy="550"/>
            <Vertex posx="218" posy="600"/>
            <Vertex posx="0" posy="600"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="38" posy="319"/>
            <Vertex posx="38" posy="302"/>
            <Vertex posx="63" posy="302"/>
            <Vertex posx="45" posy="278"/>
            <Vertex posx="58" posy="278"/>
            <Vertex posx="40" posy="255"/>
            <Vertex posx="50" posy="255"/>
            <Vertex posx="32" posy="231"/>
            <Vertex posx="14" posy="255"/>
            <Vertex posx="24" posy="255"/>
            <Vertex posx="6" posy="278"/>
            <Vertex posx="19" posy="278"/>
            <Vertex posx="1" posy="302"/>
            <Vertex posx="26" posy="302"/>
            <Vertex posx="26" posy="319"/>
        </Terrain>
    </TerrainCollection>
</Stage>
